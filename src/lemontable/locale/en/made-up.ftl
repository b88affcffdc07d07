# Names that a class hands out. Each word is a single one, and none is a playground insult.
made-up-name = { $adjective } { $noun }
made-up-nouns =
    Otter, Panda, Koala, Penguin, Dolphin, Falcon, Tiger, Lion, Jaguar, Owl, Squirrel, Kangaroo,
    Lynx, Comet, Rocket, Star, Eagle, Panther, Robin, Puffin, Toucan, Zebra, Badger, Firefly
made-up-adjectives =
    Brave, Swift, Happy, Jolly, Kind, Clever, Bright, Sunny, Merry, Bold, Loyal, Nimble, Calm,
    Lucky, Mighty, Friendly, Cosmic, Daring
