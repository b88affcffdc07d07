firewall-windows = Windows may then ask whether to let Python use the network. That is Lemontable: tick every network that it lists, and choose “Allow”. If it wants an administrator’s password, ask whoever looks after this computer.
firewall-other = The computer may then ask whether Python may accept connections. That is Lemontable: allow it.
stop = Stop Lemontable
stop-text = Closing this page leaves it running.
stop-confirm = Everyone will be disconnected. Games and classes are saved, and go on when you start it again.
stopped = Lemontable has stopped
stopped-text = Everything is saved, and you can close this page. To go on, start Lemontable again.
take-home = Take Lemontable home
take-home-text = One file, to play on a computer or a Chromebook with no internet. Phones cannot open it.
launch-starting = Opening Lemontable in your browser. The first time may take a minute.
launch-failed =
    Lemontable could not start. { $problem }
    There may be more in { $log }
launch-no-browser = Lemontable is running at { $url }, but no browser opened. Choose a default browser in the computer’s settings, and open Lemontable again.
