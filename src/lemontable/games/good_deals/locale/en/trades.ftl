deals-stamp-sold = Sold
deals-best-deal = Best deal
