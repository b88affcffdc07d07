money-symbol = Money
money-own = The game’s own
money-other = Another…
money-typed = Symbol
money-cents = cents
paper-print = Print
paper-title = Print { $game }
paper-to-lesson = Back to the lesson
paper-players = Players or teams
paper-size = Paper
paper-size-a4 = A4
paper-size-letter = Letter
paper-ink = Ink
paper-ink-colour = Colour
paper-ink-saving = Ink-saving
paper-parts = What to print
paper-part-rules = Rules sheet
paper-part-cards = Cards
paper-part-money = Play money
paper-part-notes = Tables of notes
paper-part-slips = Slips to hold up
paper-reuse = One slip each, to wipe clean
paper-pages = { $count ->
    [0] Nothing to print
    [1] Print 1 page
   *[other] Print { $count } pages
  }
paper-advice = Print on one side, and cut along the lines. Thick paper hides the cards best.
paper-backs = Backs of the cards
paper-advice-backs = Print on both sides, flipping on the long edge, and cut along the lines. Or print on one side, and glue each sheet of backs behind its cards.
paper-page = Page { $page } of { $pages }
paper-team = Team { $number }
paper-name = Name
paper-set-up = Getting ready
pack-cards = Cards
