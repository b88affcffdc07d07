# Model-translated.

deals-stamp-sold = Vendido
deals-best-deal = Mejor negocio
