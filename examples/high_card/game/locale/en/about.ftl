high-card-name = High Card
high-card-blurb = Is yours the highest?
