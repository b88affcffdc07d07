pack-empty = The file is empty. `lemontable pack show GAME` prints one to start from.
pack-not-toml = This is not valid TOML at line { $line }: { $text }. Write name = value, or [[name]] to start a card.
pack-bad-value = A value is missing or miswritten at line { $line }: { $text }. Text goes in quotes.
pack-curly-quotes = Use straight quotes ("), not curly ones, at line { $line }: { $text }.
pack-given-twice = Something is given twice at line { $line }: { $text }. Each card starts with its own [[name]].
pack-unclosed = A quote, bracket or comma is missing at or before line { $line }: { $text }.
pack-too-deep = A key or a value is nested more than { $most } levels deep.
pack-long-number = A number has thousands of digits.

pack-no-format = a pack must begin with the line format = { $format }.
pack-newer = this pack has format { $format }, and needs a newer Lemontable.
pack-other-game = must be "{ $game }" for this game.
pack-unknown = this Lemontable has no pack { $name }, but only { $known }.

pack-missing-field = Add the missing field `{ $field }`.
pack-unknown-field = There is an unknown field { $field }. The fields are: { $fields }.
pack-needs-table = Expected a table with the fields { $fields }.
pack-needs-one-of = This cannot be { $given }. Use one of: { $values }.
pack-needs-number =
    { $step ->
        [1] Expected a whole number from { $least } to { $most }, not { $given }.
       *[other] Expected a multiple of { $step } from { $least } to { $most }, not { $given }.
    }
pack-quoted-number = Numbers take no quotes.
pack-needs-yes-or-no = Expected true or false, with no quotes.
pack-needs-text = Expected text in quotes, of 1 to { $most } characters.
pack-needs-languages = Expected text in 1 to { $most } languages.
pack-needs-list = Expected a list: values in [ ], or cards that each start with [[name]].
pack-too-many = There can be at most { $most }, and this has { $count }.
pack-too-few = There must be at least { $least }, and this has { $count }.
pack-wrong-value = This cannot be { $given }.

pack-not-distinct = { $count } cards have { $field } = { $value }. Give each its own.
pack-missing-numbers = there must be one for each number from 1 to { $most }. Add { $missing }.
pack-one-of-each-coin = there must be exactly one each with cents = 5, 10 and 25.
pack-needs-percentage = must be a percentage of 0 or more.
pack-needs-amount = this kind of effect needs an amount other than 0.
pack-needs-nickels = must be a multiple of 5, since the smallest coin is 5 cents.
pack-short-of-days = { $days } days need { $needs } cards, and this pack has { $has }. Add cards, or lower the days option.
pack-short-of-players = { $players } players need { $players } cards, and this pack has { $has }. Add cards, or turn the challenge option off.
pack-slow-review = Reviews, hints and debriefs may be refused as too slow. The coach tries every price with every weather card and dollar card, and { $prices } prices, { $weather } weather cards and { $dollars } dollar cards with { $effects } effects are many times the work of the default pack. Use fewer of any of them.
