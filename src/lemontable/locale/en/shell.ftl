app-name = Lemontable
model-translated = Portuguese and Spanish are model-translated.
home = Home
language = Language
loading = Loading
close = Close
save = Save
add = Add
allow = Allow
deny = Deny
join = Join
play = Play
watch = Just watch
continue = Continue
skip-to-now = Skip to now
name = Name
your-name = Your name
default-name = Player
players = Players
settings = Settings
sound = Sounds
rules = Rules
rules-of = How to play { $game }
seconds = { $seconds } s
refused-unreachable = The server is not answering. Check that it is running, and that you are on the same Wi-Fi.
refused-not-on-device = That game is not saved on this device. Open its record from My games.
refused-link-cut-off = This private link is cut off. Copy all of it, and open it again.
refused-link-unknown = This private link does not work. It is out of date, or part of it was changed.
link-go-on = Go on without it

## Choosing a game

home-heading = What shall we play today?
home-have-code = Got a code?
home-resume = Back to { $game } ({ $code })
backup-save = Save a backup
backup-text = Every game and class on this computer, in one file. It holds names, so keep it private.
backup-saved = Look for { $file } in your downloads.
player-range = { $least }–{ $most } players
bot-level = Bots
bot-random = Random
bot-easy = Easy
bot-medium = Medium
bot-clever = Clever
bot-tricky = Tricky
bot-hard = Hard
bot-expert = Expert
play-bots =
    { $players ->
        [1] Play on my own
       *[other] Play against bots
    }
play-friends = Play with friends
game-options = Game options
play-guided = Learn in 2 minutes
open-table = Open a table
own-pack = Use my own cards
own-pack-remove = Stop using { $file }

## Joining and the lobby

table-title = Table { $code }
claim-intro = Changed device, or came late? Ask the host for a seat.
claim-mine = That’s me
claim-bot = Take this seat
claim-ask = Ask the host
claim-denied = The host said no. You can ask again, or just watch.
lobby-invite = Invite friends
lobby-share-device = Add a player on this device
lobby-start =
    { $empty ->
        [0] Start
        [one] Start with 1 bot
       *[other] Start with { $empty } bots
    }
lobby-waiting = Waiting for { $name } to start…
share-code = Table code
share-qr = A QR code to scan with a phone’s camera
share-or-type = Scan it, or go to { $address } and type
share-closed = Right now only this computer can join.
share-closed-restart = Right now only this computer can join. To let phones in, use the window that Lemontable opened, or start it again with --lan.
share-open-lan = Let phones join
share-address = Not working? Try another address
share-link = Link
share-copy = Copy
share-copied = Link copied.
share-copy-yourself = The link is selected. Copy it from there.
share-trouble = Phones can’t connect?
seat-empty = Empty seat
seat-add-bot = Add bot
seat-manage = Change { $name }’s seat
seat-rename = Rename
seat-move = Move to the next seat
seat-stand-in = Let a bot play for now
seat-remove = Remove from the table
seat-replace = Remove, and give the seat to a bot
player-you = you
player-host = host
player-here = this device
player-offline = not connected
player-ready = ready
player-ending = looking at the ending
player-elsewhere = on another page
player-left = has left
player-stood-in = a bot is playing
team = Team { $team }
option-needs = { $option } (needs { $counts } players)
timer = Time for each choice
timer-off = No limit
previews = Show what a plan would earn

## At the table

menu = Menu
menu-screen = Show on a big screen
menu-move = Move to another device
menu-move-text = Open this private link on your other device. Anyone who has it can play as you, so keep it to yourself.
menu-move-who = Who is moving?
menu-moved = { $name } has moved: take them off this device
menu-leave-who = Who is leaving?
menu-return = { $name } is back
menu-everyone = Everyone on this device
menu-leave = Leave the table
menu-leave-game = Leave, and let a bot play for me
stop-game = End the game now
stop-game-text = The game ends for everyone, and whoever is ahead wins.
cancel = Cancel
spectators =
    { $count ->
        [one] 1 screen is watching.
       *[other] { $count } screens are watching.
    }
deal-replayed = Replayed deal
notice-reconnecting = Reconnecting… Your game is safe.
notice-claiming = Waiting for the host to let you in…
notice-claim = Let { $name } take { $seat }’s seat from a new device?
notice-host-away = Only { $name } can let you in, and they are not connected. Ask them to open the table.
notice-claim-own = { $name } is asking to come back on a new device.
notice-moved-on = The others have gone on. Join them after the result.
notice-away = A bot is playing for { $name }.
notice-return = I’m back
notice-stalled = Nobody has scored for a while.
notice-watching = You are watching.
notice-find-seat = Find a seat
countdown-go = Go!
cover-pass = Pass to { $name }
cover-no-peeking = Everyone else: no peeking!
cover-ready = I’m { $name }
what-happened = What happened

## The end, and afterwards

result-you-win = You win!
result-solo = All done!
result-winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
result-stopped = The game was ended early.
result-tie = It’s a tie, so the win is shared.
result-rematch = Play again
result-lobby = Change the table
result-waiting = { $name } can start another game.
ready-list = Who is ready
ready-title =
    { $count ->
        [0] Everyone is ready
       *[other] Not everyone is ready
    }
ready-start =
    { $count ->
        [0] Start
       *[other] Start anyway
    }
ready-call = Call them to the table
ready-wait = Wait
news-go = Go to the table
news-begun = A new game of { $game } has begun.
news-your-move = It’s your move in { $game }.
news-stand-in = A bot is playing { $game } for you.
news-paused = The teacher has paused the game.
news-lobby = Your { $game } table is getting ready to play.
news-claim = Someone is asking for a seat at your { $game } table.
news-ended =
    { $count ->
        [0] Your game of { $game } has ended.
        [one] Your game of { $game } has ended. { $names } won!
       *[other] Your game of { $game } has ended. { $names } won together!
    }
result-play-for-real = Now play a real game
same-deal = Same deal again
step-through = Step through
download-record = Save record
open-record = Open a record or saved games
saved-opened = Games added: { $games }. Tables added: { $tables }.
saved-classes-opened = Classes added: { $count }.
saved-no-room = Left out, so that none of this device’s own is lost: { $count }. Remove some games, and open the file again.
saved-left-out = Could not be opened: { $count }.
refused-saved-damaged = This file, or a part of it, is cut off or damaged.
refused-saved-newer = A newer Lemontable saved this file. Open it with that one.
refused-saved-encoding = Another program has saved this file in another encoding. Open it there, and save it as UTF-8.
my-games = My games
my-games-none = Games that you finish on this device will appear here.
my-games-forget = Remove from this device
my-games-forgotten = { $game } was removed from this device.
my-games-undo = Undo
replay-seat = Point of view
replay-spectator = As a watcher
replay-position = Place in the game
replay-first = Start
replay-back = Step back
replay-next = Step forward
replay-last = End
replay-play = Play through
replay-pause = Pause
replay-cut = This record was cut off at line { $line }, so it stops there.

## When phones cannot connect

# One line of plain text, since old-browser.js reads it without Fluent.
old-browser = This browser is too old for Lemontable, so the games may not work. Update it, or use another device. You need at least Chrome 108, Firefox 121, or Safari or iOS 15.5.

help-link = Help connecting
help-listening = 1. Let phones join
help-listening-text = At first only the computer that runs Lemontable can play. On that computer, open a table and tap “Let phones join”, or start Lemontable with --lan.
help-network = 2. Use the same Wi-Fi
help-network-text = Every device must be on the same network as that computer. Turn off mobile data and any VPN, and stay off guest networks. Type the address exactly as shown, with http:// and not https://.
help-firewall = 3. Let it through the firewall
help-firewall-text = If the computer asks whether Python may accept connections, say yes. On Windows, mark the network as Private and allow Python in Windows Security, under Firewall. On a Mac, look in System Settings, under Network and then Firewall.
help-school = 4. On school or hotel Wi-Fi, use a hotspot
help-school-text = Many shared networks keep devices from seeing one another. Turn on a hotspot on a phone or on the computer, or bring a small router, and connect every device to it. It needs no internet. Most phone hotspots take only about ten devices.
help-sockets = The page opens, but the table does not
help-sockets-text = A proxy or a filter is blocking WebSockets. Ask whoever runs the network to allow them for this address, or use a hotspot.
help-seat = I lost my seat
help-seat-text = Open the table again in the same browser and you are back. On another device, type the table’s code and tap “That’s me” beside your name; the host then lets you in.
