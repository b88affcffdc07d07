# Model-translated.

plan-1-title = Ajustarse al presupuesto
plan-1-aim = Los alumnos llevan la cuenta de su dinero entre compras y ventas.
plan-1-step-1 = Subasta un lápiz con dinero de mentira. Pregunta: «¿Cómo supiste cuándo parar?»
plan-1-step-2 = Jueguen una subasta y paren. Señala que todos pagan su oferta y que el dinero debe durar.
plan-1-step-3 = Terminen las compras, con un límite elegido antes de cada subasta. Luego, vendan.
plan-1-step-4 = Preguntas de cierre y puesta en común. ¿Qué le pasa a quien se queda sin dinero?

plan-2-title = Costo, precio y ganancia
plan-2-aim = Los alumnos comparan el costo con el valor de la venta en una tabla de apuntes.
plan-2-step-1 = Pregunta: «¿Lo más caro de una tienda es lo que más ganancia deja?»
plan-2-step-2 = Compren. Los alumnos calculan el dinero que les queda.
plan-2-step-3 = Vendan. Antes de cada venta: ¿es la ronda de tu mejor producto?
plan-2-step-4 = Preguntas de cierre y puesta en común. Cada alumno busca su mejor y su peor negocio.

plan-3-title = Para qué sirven los impuestos
plan-3-aim = Los alumnos calculan un porcentaje de su ganancia y comparan formas de cobrar impuestos.
plan-3-step-1 = Hagan una lista de lo que pagan los impuestos de camino a la escuela.
plan-3-step-2 = Compren y vendan. Al final, cada uno calcula el impuesto sobre su ganancia.
plan-3-step-3 = Preguntas de cierre.
plan-3-step-4 = Puesta en común: impuestos. Cada mesa defiende el impuesto más justo y qué debería pagar.

plan-4-title = El gran mercado
plan-4-aim = Los alumnos usan todas las cuentas de la unidad en una partida entera.
plan-4-step-1 = Cada alumno escribe un plan para su dinero.
plan-4-step-2 = Jueguen la partida entera, con cartas de desafío.
plan-4-step-3 = Cinco preguntas de cierre, que terminan la unidad.
plan-4-step-4 = Puesta en común: la pestaña de progreso. Cada alumno dice qué le aconsejaría a un principiante.
