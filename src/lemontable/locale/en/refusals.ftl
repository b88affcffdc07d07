refused-game-over = The game is over.
refused-no-such-seat = Seats are numbered 0 to { $last }.

## Finding and joining a table

refused-no-such-table = There is no table or class with that code. It may have been deleted, or a letter may be wrong.
refused-too-many-guesses = Too many wrong codes have come from this network. Wait a minute and try again.
refused-too-many-tables = This server is full: it holds { $most } tables at once. Try again in a few minutes.
refused-too-many-spectators = This table has room for only { $most } watchers.
refused-too-many-tabs = This seat is already open in { $most } places. Close one of them.
refused-table-full = Every seat at this table is taken.
refused-table-damaged = This table’s saved game is damaged and cannot be opened. Other tables are fine.
refused-table-moved = The table is reloading. Connect again.
refused-table-worn-out = This table has been used a very long time. Please open a new one.
refused-name-needed = Type a name first.
refused-name-too-long = A name can have at most { $longest } letters.
refused-bad-token = This device does not have a seat at this table any more.
refused-token-needed = Send the host’s token in the Authorization header, after the word Bearer.

## At a table

refused-not-seated = Only someone with a seat can do that.
refused-host-only = Only the host can do that.
refused-not-started = The game has not started yet.
refused-already-started = The game has already started.
refused-game-not-over = The game is not over yet.
refused-countdown = Wait for the countdown!
refused-too-soon = Too soon! Give them a moment first.
refused-stale = The game has moved on since you chose that. Have another look.
refused-not-stalled = A race can be stopped only after { $seconds } seconds in which nobody scores.
refused-seat-empty = Nobody is in that seat.
refused-seat-taken = Someone is in that seat.
refused-seat-in-use = That player is still connected, so their seat cannot be taken.
refused-seats-empty =
    { $count ->
        [one] One seat is still empty. Add a bot, or wait for a friend.
       *[other] { $count } seats are still empty. Add bots, or wait for friends.
    }
refused-too-many-people = { $count } people are seated, so the table cannot be smaller than that.
refused-claim-gone = That request is no longer waiting.
refused-no-such-bot = There is no such bot. Choose from { $levels }.
refused-deal-fixed = This table plays a set deal, so its players and options cannot change.
refused-no-timer-in-race = A race has no turns, so it has no timer.
refused-previews-off = The host has turned previews off.

## Storage

refused-storage-full = That was not saved, because the server’s disk is full. Free some space, then try again.
refused-storage-locked = That was not saved, because another program has locked the database. Try again in a moment.
refused-storage-away = The server cannot reach its database. Play will go on as soon as it can.
refused-storage-failed = That was not saved, because the server cannot reach its disk or database. Try again in a moment.

## Files and requests

refused-bad-setup = { $problem }
refused-bad-pack = This card pack cannot be used. { $problem }
refused-bad-record = This record cannot be opened. { $problem }
refused-bad-request = The server could not read that. { $problem }
refused-pack-path = A server never opens a path. Send the pack’s text in pack_text instead.
refused-too-big = That is too big. The limit is { $most } bytes.
refused-too-deep = That is nested too deeply. The limit is { $most } levels.
refused-too-fast = Slow down a little. The limit is { $most } messages a second.
refused-hello-first = The first message on a socket must be hello.
refused-hello-twice = This socket has already said hello.
refused-not-found = There is nothing at this address.
refused-wrong-method = This address does not take that HTTP method.
refused-other-site = That request came from another site’s page. Behind a proxy, pass the Host header on.
refused-operator-only = Only the browser that Lemontable opened when it last started can do this.
refused-backup-failed = The backup could not be made. { $problem }
refused-no-network = This computer is on no network. Join a Wi-Fi network or a hotspot, then try again.
refused-sockets-blocked = The page loads, but its live connection does not: something in between, such as a proxy or a school filter, is blocking WebSockets.
refused-busy = The server is busy. Try again in a moment.
refused-too-slow = This would take the computer too long to work out. A very large custom pack is the usual cause.
refused-server-fault = Something went wrong on the server. Its log has the details.
