high-card-why-stay = Your { $card } wins often enough to stay in.
high-card-why-fold = Your { $card } loses too often to stay in.
