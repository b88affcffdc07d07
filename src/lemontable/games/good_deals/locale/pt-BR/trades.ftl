# Model-translated.

deals-stamp-sold = Vendido
deals-best-deal = Melhor negócio
