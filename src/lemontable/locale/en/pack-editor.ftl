packs-make = Make my own cards
packs-title = My cards: { $game }
packs-mine = My cards
packs-use = Use { $name }
packs-new = Start a new pack from
packs-copy = My { $name }
packs-unnamed = No name
packs-open = Open a pack file
packs-save = Save as a file
packs-delete = Delete this pack
packs-delete-text = “{ $name }” will be gone from this device. Games played with it keep their cards.
packs-opened = Card packs added: { $count }.
packs-kept = Every change is saved on this device. Tap a card to change it.
packs-not-kept = This browser cannot keep your changes. Use “Save as a file” before you leave.
packs-pack-name = Name of the pack
packs-name = Name
packs-text = What the card says
packs-picture = Picture
packs-does = What it does: { $rule }
packs-add = Add a card
packs-remove = Remove this card
packs-undo = Put the card back
packs-remove-part = Remove { $part }
packs-done = Done
packs-fix = Fix this
packs-flawed = Fix these before you play or print:
refused-pack-unfinished = These cards have something to fix. Open them under “Make my own cards”.
refused-pack-elsewhere = These cards are not on this device. Open their file under “Make my own cards”.
field-pack-needs-number = { $step ->
    [1] Type a whole number from { $least } to { $most }.
   *[other] Type a multiple of { $step } from { $least } to { $most }.
  }
field-pack-needs-text = Type from 1 to { $most } characters.
field-pack-not-distinct = Another card has { $value } too. Give each its own.
field-pack-too-few = There must be at least { $least }.
