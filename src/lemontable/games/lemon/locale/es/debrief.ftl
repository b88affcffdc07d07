# Model-translated.

debrief-race-pile = Montón { $pile }
debrief-race-looks = Veces que lo tomaste
debrief-race-order = Orden en que terminó
debrief-race-by-another = * lo completó otro

debrief-race-swaps-headline = ¿Más cambios completaron más montones?
debrief-race-swaps-chart = Cambios y montones de cada alumno
debrief-race-piles = Montones completos
debrief-race-winners = Ganadores
debrief-race-others = Los demás
debrief-race-order-chart = Lo que costó cada montón completo, en promedio
debrief-race-nth = { $place }.º
debrief-race-all-swaps = cambios en toda la clase
debrief-race-winners-swaps = cambios por montón, entre los ganadores
debrief-race-others-swaps = cambios por montón, entre los demás

debrief-race-chances = Ocasiones
debrief-race-chances-headline = Veces que la carta que faltaba estuvo en el centro: { $count }
debrief-race-chances-chart = Qué pasó con esas ocasiones
debrief-race-taken = la tomamos
debrief-race-lost = un rival fue más rápido
debrief-race-left = la dejamos ahí
debrief-race-unseen = no habíamos visto ese montón

debrief-race-ask-swaps = Nuestro promedio de cambios fue { $count } por persona. ¿Es mejor cambiar rápido o pararse a planear? ¿Cómo podríamos probarlo en la próxima carrera?
debrief-race-ask-left = Cartas que nos faltaban y dejamos en el centro: { $count }. ¿Qué te ayuda a recordar lo que necesitan tus otros montones?
debrief-race-ask-lost = Cartas que nos faltaban y un rival tomó antes: { $count }. ¿Qué puedes hacer cuando dos personas quieren lo mismo y hay poco?
debrief-race-ask-unseen = Ocasiones que pasaron antes de ver el montón: { $count }. ¿Vale la pena mirar primero todos los montones?
debrief-race-ask-uno = Veces que atraparon a uno de nosotros sin decir «¡Uno!»: { $count }. ¿Por qué es fácil olvidar cosas pequeñas con prisa?
