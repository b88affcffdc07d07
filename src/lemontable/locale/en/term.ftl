export-lesson = Lesson
export-date = Date
export-played = Game played
refused-no-such-lesson = That lesson is not in the class.
refused-too-many-lessons = A class can have at most { $most } lessons. Open a new class.
refused-merge-same = Choose two different names.
refused-merge-both-playing = Both names have a seat in this game. Merge them when it is over.
