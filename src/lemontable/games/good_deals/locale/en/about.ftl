good-deals-name = Good Deals
good-deals-blurb = Buy at the auction, then sell in secret.
good-deals-option-challenge = Challenge cards at the end
good-deals-option-raise_rule = A raise must beat
good-deals-option-raise_rule-top = the highest bid
good-deals-option-raise_rule-any = only your own bid
