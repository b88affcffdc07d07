# Model-translated.

sums-money = { $amount }¢
sums-kind-day = Mi puesto, día a día
sums-how-day = Cada venta necesita un cliente y un vaso. La ganancia son las ventas menos el gasto.
sums-line-passers-by = Gente en la calle
sums-line-signs = Por tus carteles
sums-line-card-customers = Por cartas de dólar
sums-line-penalty = Precio muy alto
sums-line-customers = Clientes
sums-line-cups = Vasos listos
sums-line-sold = Vasos vendidos
sums-line-each = Pagado por vaso
sums-line-card-money = Dinero de cartas de dólar
sums-line-revenue = Ventas (ingresos)
sums-line-cost = Gasto
sums-ask-customers = ¿Cuántos clientes vinieron?
sums-ask-sold = ¿Cuántos vasos vendiste?
sums-ask-revenue = ¿Cuánto dinero entró?
sums-hint-no-cups = ¿Tenías un vaso para cada cliente?
sums-hint-no-customers = ¿Había un cliente para cada vaso?
sums-hint-only-sold = Solo los vasos vendidos dan dinero.
sums-hint-price-paid = Pagaron menos que tu precio. Mira cuánto pagaron.
