# Model-translated.

teach-print = Imprimir
teach-title = Una unidad de cuatro semanas
teach-intro = Dos lecciones de 45 minutos por semana, para alumnos de unos 10 a 13 años. Sin registro ni internet. Los tiempos son estimaciones.
teach-before = Antes
teach-before-1 = Indica qué hay en tu aula y pulsa «{ teach-open }» en la primera lección. Ponle nombre a la clase y añade su lista.
teach-before-2 = En las siguientes, pulsa su «{ teach-open }» y luego «{ term-new-lesson }» en tu clase.
teach-during = Durante
teach-during-devices = Proyecta el código. Los alumnos tocan su nombre en cualquier dispositivo, y los ausentes no reciben asiento. Para hablar, usa «{ class-pause }». Si una mesa va lenta, usa «{ class-move-on }».
teach-during-projector = Marca quién vino y reparte las fichas a cada equipo. Los equipos las muestran a la vez y tú las anotas. Para las cuentas y las preguntas de cierre, imprime «{ sums-worksheets }» desde la puesta en común.
teach-during-paper = Imprime y recorta un juego por mesa, una vez para toda la unidad. Los alumnos hacen las cuentas en sus tablas de apuntes. Al final, comenten la partida.
teach-after = Después
teach-after-1 = El «{ gradebook-title }» sugiere notas según los primeros intentos en las cuentas, y recibe tus notas del trabajo en papel.
teach-after-2 = Cada semana, usa «{ term-file-save }». Al final, imprime un informe por alumno.
teach-week = Semana { $number }
teach-open = Abrir esta lección
teach-aim = Objetivo
teach-minutes = { $from }–{ $to } min
teach-codes = Códigos curriculares (asignados por IA)
teach-trouble = Si algo sale mal
teach-trouble-text = Si a un alumno se le cierra la página, abre otra vez el código y conserva su asiento. Quien llega tarde ocupa el lugar de un bot: toca su nombre. Si los dispositivos no llegan al código, puede que el wifi escolar los aísle: lleva un router wifi, que no necesita internet. El punto de acceso de un teléfono admite solo unos diez dispositivos. Si esta computadora se reinicia, abre Lemontable de nuevo y la clase sigue.
