# Model-translated.

debrief-deals-card = { $card }
debrief-deals-row = { $product } ({ $number }){ $own ->
    [0] { " *" }
   *[1] { "" }
  }
debrief-deals-unsold = { debrief-deals-row }, sin vender: 5 × su número
debrief-deals-column-product = Producto
debrief-deals-column-paid = Pagaste (A$)
debrief-deals-column-sold = Vendiste por (A$)
debrief-deals-column-profit = Ganancia (A$)

debrief-deals-prices = Compra y venta
debrief-deals-prices-headline = ¿Pagar más dio más?
debrief-deals-each = Cada producto que compramos y vendimos
debrief-deals-paid = Precio pagado
debrief-deals-sold = Precio de venta
debrief-deals-gain = Sin pérdida
debrief-deals-loss = Pérdida
debrief-deals-even = Ni gana ni pierde
debrief-deals-by-product = Del producto más débil al más fuerte
debrief-deals-number = Número del producto
debrief-deals-average = Promedio de la clase
debrief-deals-price = pagamos por producto, en promedio
debrief-deals-check = recibimos al venderlo, en promedio
debrief-deals-bot = pagó el experto, en promedio
debrief-deals-losses = de { $all } negocios con pérdida

debrief-deals-taxes = Impuestos
debrief-deals-taxed = Entre todos pagamos A${ $amount } de impuestos
debrief-deals-untaxed = No sacamos cartas de desafío, así que no pagamos impuestos. ¿Y si los pagáramos?
debrief-deals-tax-raised = Cuánto recauda cada impuesto de esta clase
debrief-deals-tax-paid = Pagado por quienes lo sacaron
debrief-deals-tax-if-all = Si todos lo pagaran
debrief-deals-tax-burden = Si todos lo pagaran, ¿a quién le pesaría más?
debrief-deals-tax-share = Parte de las ventas
debrief-deals-small = Tiendas que menos vendieron
debrief-deals-large = Tiendas que más vendieron
debrief-deals-tax-total = pagados en impuestos
debrief-deals-payers = de { $all } con carta de impuesto
debrief-deals-sales = en ventas de toda la clase

debrief-deals-ask-best = Nuestro mejor negocio fue { $product }: compra por A${ $price } y venta por A${ $check }. ¿Cuánto de eso se podía saber al ofertar?
debrief-deals-ask-worst = Alguien pagó A${ $price } por { $product } y lo vendió por A${ $check }. ¿Cómo puedes fijar tu límite antes de que empiece la subasta?
debrief-deals-ask-cash = En { $count } de nuestras { $all } tiendas faltó un producto porque se acabó el dinero. ¿Por qué un negocio guarda algo de efectivo?
debrief-deals-ask-tax = Los impuestos de { $count } de nuestras { $all } tiendas sumaron A${ $amount }. ¿Qué debería pagar ese dinero? ¿Es más justo gravar las ventas, la ganancia o cobrar lo mismo a todos?
debrief-deals-ask-no-tax = Si todos pagáramos «{ $card }», serían A${ $amount }, el { $share }% de nuestras ventas. ¿Qué se podría pagar con eso? ¿Sería justo?
