gradebook-title = Gradebook
gradebook-private = This page shows everyone’s marks. Keep it off the projector.
gradebook-show = Show
gradebook-unit = The whole unit
gradebook-scale = Scale
gradebook-scale-ten = 0 to 10
gradebook-scale-percent = Percent
gradebook-how-unit = Type over a suggested mark to change it. To type marks from paper, show a lesson.
gradebook-how-lesson = Type a mark, or answers right out of those asked, such as 3/4. Enter goes to the next pupil.
gradebook-no-sums = Skills appear here after a game with Do the sums or exit questions.
gradebook-no-pupils = This class has no pupils yet.
gradebook-studying =
    { $count ->
        [one] The coach is still looking at the decisions of one table.
       *[other] The coach is still looking at the decisions of { $count } tables.
    }
gradebook-method = How marks are suggested
gradebook-method-text = A lesson’s mark is the share of sums and exit questions that were right at the first try, if the pupil tried at least three. With a paper mark too, it is the mean of the two. The unit’s mark is the mean of the lessons that have one, so an absence is never a zero. Scores, luck and decisions never count. The skills’ curriculum codes are model-made: check them against your own plan.
gradebook-name = Name
gradebook-mark = Mark
gradebook-suggested = Suggested
gradebook-paper = Paper mark
gradebook-absences = Absences
gradebook-attendance = Attendance
gradebook-present = Present
gradebook-absent = Absent
gradebook-right = right
gradebook-tried = tried
gradebook-good-decisions = Good decisions
gradebook-decisions = Decisions
gradebook-not-marked = not in the mark
gradebook-tally = { $right } of { $of }
gradebook-not-a-mark = Type a number from 0 to { $top }.
gradebook-download = Gradebook (CSV)
gradebook-print = Print a report for each pupil
gradebook-print-one = Print this report
gradebook-skills = Skills
gradebook-first-try = Right at the first try
gradebook-no-mark = No mark yet
gradebook-unit-mark = Mark: { $mark } out of { $top }
gradebook-absence-count =
    { $count ->
        [0] No absences
        [one] One absence
       *[other] { $count } absences
    }
gradebook-report-note = Marks are for the arithmetic. Winning, luck and decisions in the games do not count.
gradebook-comment = Teacher’s comment
gradebook-signature = Signature
refused-no-unit-paper = A paper mark belongs to one lesson.
