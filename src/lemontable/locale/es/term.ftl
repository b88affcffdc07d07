export-lesson = Lección
export-date = Fecha
export-played = Juego
refused-no-such-lesson = Esa lección no es de esta clase.
refused-too-many-lessons = Una clase puede tener como máximo { $most } lecciones. Abre una clase nueva.
refused-merge-same = Elige dos nombres distintos.
refused-merge-both-playing = Los dos nombres tienen asiento en esta partida. Únelos cuando termine.
