lesson-way-paper = On paper
paper-lesson-print = Print a set for each table
paper-lesson-print-text = It has the cards, money, tables of notes and rules. Cut it out once, and it serves every lesson.
paper-lesson-attendance = Tick who came
paper-lesson-marks = Give marks
paper-lesson-marks-text = Collect the tables of notes. In the gradebook, show this lesson and type each pupil’s paper mark.
refused-paper-lesson = This lesson is played with printed cards, so no device is needed.
