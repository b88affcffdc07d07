# Model-translated.

deals-slip-ask = Escriban el número del producto que van a vender.
deals-slip-reveal = Revelar la venta
