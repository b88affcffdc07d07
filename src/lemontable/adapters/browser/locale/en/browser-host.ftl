pocket-starting = Getting the games ready…
pocket-failed = The games could not start. Close other tabs and try again. If that fails, update this browser or get a fresh copy of Lemontable.
pocket-try-again = Try again
pocket-elsewhere = Lemontable is open in another tab.
pocket-play-here = Play here
# One line of plain text, since old-browser.js reads it without Fluent.
pocket-old-browser = This browser is too old for this edition of Lemontable. Update it, or use another device. The server edition works in older browsers.

## Keeping games

pocket-storage-full = This device has no room left, so nothing more can be saved. Free some space, and the game will go on.
pocket-storage-blocked = This browser does not let Lemontable save. You can play, but your games will be gone when you close or reload this page. To keep them, tap “Save everything” on the home page.
pocket-storage-newer = A newer Lemontable has saved games in this browser. Open that one to find them. What you play here will be gone when you close or reload this page.
pocket-keeping = Your games are kept in this browser only. A private window forgets them when it closes, and so do many school computers.
pocket-save = Save everything
pocket-saved = Saved as { $file }.
pocket-classes-saved = Classes in the file: { $count }. It holds pupils’ names and results, so keep it private.
pocket-classes-missed = Classes that are not in the file: { $count }. Reload this page, and save again.
pocket-offline-ready = Ready to play with no internet. To keep it handy, choose “Add to Home Screen” or “Install” in the browser’s menu.
pocket-licences = Licences

## What needs other devices

pocket-one-device = This copy of Lemontable works on this device only. Friends can take turns on it.
pocket-here = On this device
pocket-here-text = You can play every game against bots. In games with turns, tap “Play with friends” and then “Add a player on this device”, and pass it around.
pocket-server = Pupils or friends on their own phones
pocket-server-text = One computer has to be the host, with the server edition of Lemontable. Ask for it where you got this copy. Everyone else needs only a browser on the same Wi-Fi, and no internet.
pocket-join = Joining someone else’s table or class
pocket-join-text = Scan the QR code on their screen, or type the address that it shows into your browser. Their code does not work in this copy.
pocket-move = Taking your games to another device
pocket-move-text = Tap “Save everything” on the home page. On the other device, open that file from My games.

## In place of words that speak of a server

help-link = Play on several devices
lobby-invite = Friends
menu-move-text = { pocket-move-text }
refused-unreachable = The games are not ready yet. Try again in a moment.
refused-no-such-table = No table on this device has that code. To join someone else, scan the QR code on their screen, or go to the address that it shows.
refused-storage-full = That was not saved, because this device has no room left. Free some space, then try again.
refused-storage-failed = That was not saved, because this browser’s storage is not working. Try again, or reload the page.
refused-server-fault = Something went wrong. Close other tabs, and try again.

## In place of words that give a code, which no other device could use

home-resume = Back to { $game }
table-title = Table
class-title = Class
term-file-opened = The class is here.
homework-none = Nothing is set yet. Pupils play homework alone against bots, at home from a file.
