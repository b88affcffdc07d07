# Model-translated.

plan-1-title = ¿Qué es la ganancia?
plan-1-aim = Los alumnos calculan la ganancia como ventas menos costos.
plan-1-step-1 = Pregunta: «Tienes unas monedas y un puesto. ¿Qué debes decidir antes de saber qué tiempo hará?»
plan-1-step-2 = Jueguen el día 1 y paren. Lean juntos un recibo: vasos, carteles, precio, ganancia.
plan-1-step-3 = Jueguen los demás días. Cada día, los alumnos calculan su ganancia o su pérdida.
plan-1-step-4 = Preguntas de cierre y puesta en común. Cada alumno completa la frase «La ganancia es…».

plan-2-title = Planear con el pronóstico
plan-2-aim = Los alumnos leen una tabla y calculan las ventas como vasos por precio.
plan-2-step-1 = Muestra un pronóstico. En parejas, dicen para qué fila planearían, y por qué.
plan-2-step-2 = Antes del día 1, calcula en la pizarra cuánto gana un plan con el mejor y con el peor tiempo.
plan-2-step-3 = Jueguen cinco días. Pide que cada uno le cuente a un compañero por qué eligió su plan.
plan-2-step-4 = Preguntas de cierre y puesta en común: ¿cuántos vasos sobraron y cuántos clientes se quedaron sin uno?

plan-3-title = ¿Suerte o buena decisión?
plan-3-aim = Los alumnos distinguen lo buena que fue una elección de cómo salió.
plan-3-step-1 = Decide a cara o cruz si llevas paraguas. Si no llueve, ¿fue una buena decisión?
plan-3-step-2 = Jueguen una semana corta, ahora con los poderes de las cartas de dólar.
plan-3-step-3 = Puesta en común: suerte, pronóstico y el error más común. En parejas, eligen algo que cambiar.
plan-3-step-4 = Jueguen otra vez y miren la pestaña de progreso. Cada alumno completa «La próxima vez voy a…».

plan-4-title = Porcentajes en el puesto
plan-4-aim = Los alumnos calculan el 10% de sus ventas y otros porcentajes sencillos.
plan-4-step-1 = Reparte diez monedas: ¿cuánto son el 10%, el 25% y el 50%?
plan-4-step-2 = Jueguen el día 1 y calculen juntos el impuesto de un puesto.
plan-4-step-3 = Jueguen los demás días. Cada uno calcula su propio impuesto.
plan-4-step-4 = Cinco preguntas de cierre, que terminan la primera mitad de la unidad. Luego, la puesta en común.
