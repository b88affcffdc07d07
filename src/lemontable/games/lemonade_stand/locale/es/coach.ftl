# Model-translated.

coach-money = { $amount }¢
coach-method-exact = Estos números son exactos. El entrenador probó cada plan con cada orden en que aún podían salir las cartas del tiempo, buscando el máximo de dinero en promedio.
coach-method-estimated = Estos números son estimaciones. El entrenador busca el máximo de dinero en promedio. Supone que los demás no juegan cartas de dólar. Lo que estas hicieron le habría pasado también a un jugador promedio, así que cuenta ahí.
coach-money-note = Monedas, y $1 por cada carta de dólar.

coach-cups = { $cups ->
    [1] 1 vaso
   *[other] { $cups } vasos
  }
coach-plan = { $cups ->
    [0] No hacer vasos.
   *[other] Hacer { coach-cups }.
  } { $signs ->
    [0] No usar carteles.
   *[other] Gastar { $signs }¢ en carteles.
  } Pedir { $price }¢ por vaso.
coach-buy = Comprar una carta de dólar.
coach-lay = Jugar «{ $card }».
coach-lay-then = { coach-lay } { coach-plan }
coach-people = Gente

coach-good-caution = Aquí hay poco que ganar. Es buena idea gastar solo { $spent }¢.
coach-good-signs = Los carteles traen { $extra ->
    [1] cerca de 1 persona
   *[other] unas { $extra } personas
  } más. Eso ayuda a vender tus vasos.
coach-good-cups = Este plan va bien con el pronóstico. Debería ganar cerca de { $profit }¢.
coach-good-card = Es un buen día para «{ $card }».
coach-good-buy = La carta de dólar te da un poder. Aún tienes { $left }¢ para gastar.

coach-no-cups = Gastaste { $spent }¢ en carteles. Pero no tenías limonada para vender.
coach-never-sold = Hiciste { coach-cups }. { $most ->
    [0] No iba a venir nadie.
    [1] Solo podía venir 1 persona.
   *[other] Solo podían venir { $most } personas.
  }
coach-too-many-cups = Hiciste { coach-cups }. Era mejor gastar menos en limonada.
coach-too-few-cups = Hiciste solo { coach-cups }. { $most ->
    [1] Podía venir 1 persona.
   *[other] Podían venir hasta { $most } personas.
  }
coach-dear-cups = Pagaste { $spent }¢ por tus vasos. Otras monedas rendían más.
coach-too-few-signs = Hiciste { coach-cups }. Con { $spent ->
    [0] un cartel
   *[other] mejores carteles
  } vendría más gente.
coach-dear-signs = Gastaste { $spent }¢ en carteles. No hacía falta tanto.
coach-too-dear = Pediste { $price }¢ por vaso. { $chance ->
    [100] Era muy caro para ese tiempo.
   *[other] Ese precio podía espantar a la gente.
  }
coach-too-cheap = Pediste solo { $price }¢ por vaso. { $chance ->
    [100] La gente pagaría más con gusto.
   *[other] La gente quizá pagaría más.
  }
coach-all-in = Gastaste { $spent }¢. Un mal día te dejaría casi sin nada.
coach-gamble = Gastaste { $spent }¢. Con mal tiempo, perderías dinero.
coach-early-buy = Comprar esa carta te dejó solo { $left }¢. Tu puesto necesitaba más.
coach-missed-buy = Tenías { $cash }¢. Era buen momento para comprar una carta de dólar.
coach-early-card = { $days ->
    [0] «{ $card }» no ayudaba ese día.
    [1] Aún quedaba 1 día. Guarda «{ $card }» para después.
   *[other] Aún quedaban { $days } días. Guarda «{ $card }» para después.
  }
coach-missed-card = Era un buen día para «{ $card }». Jugarla valía cerca de { $gain }¢.

idea-overpricing = Precio muy alto
idea-underpricing = Precio muy bajo
idea-advertising = Publicidad
idea-stock = Tener qué vender
idea-risk = Riesgo
lesson-overpricing = Un precio alto solo sirve si la gente compra.
lesson-underpricing = La gente paga más por lo que más quiere.
lesson-advertising = Un buen cartel gana más de lo que cuesta.
lesson-stock = Haz suficiente para la gente que va a venir.
lesson-risk = Piensa también en un mal día.
fault-overpricing = Cobrar de más
fault-underpricing = Cobrar de menos
fault-advertising = Publicidad de más o de menos
fault-stock = Tener poco que vender
fault-risk = Arriesgar demasiado
