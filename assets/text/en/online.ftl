### Online play.

## Hosting and joining

online-title = Online
online-remark = Walris's modes and stages, for two people on two screens. No account is needed.
button-host = Host
button-join = Join
button-paste = Paste
online-host-meaning = Open a room on this computer, and send a friend its link.
online-join-meaning = Pick a game on this network, or enter a link.
online-host-on-site = Open a room, and send a friend its link.
online-join-on-site = Enter the code of a friend's room.
join-code = The room's code
join-code-or-link = A code or a link
join-searching = Looking for games on this network…
join-found = Pick a game on this network, or enter a link.
join-named = { $name }'s game
join-unnamed = A game nearby
join-return = Back to your last game
join-bad-code = A code has 8 to 16 letters and digits.
join-bad-link = That is no code and no link. A link looks like http://192.168.1.5:8918/r/ABCDE23456.
join-unknown-code = No game on this network has that code. Ask the host for the whole link.
online-connecting = Connecting…

## A room with no partner

invitation-title = Send a friend this link
invitation-seat-kept = The other seat is kept for your last partner
button-free-seat = Free the seat
reach-unknown = Nobody else is in this room yet. Anyone who can open the link can join.
reach-this-computer = Only this computer can reach the room.
reach-local-network = Anyone on this network can reach the room. For a friend farther away, forward TCP port { $port } to this computer and put your public address in the link.
reach-by-browser = A browser is all that they need, on a phone too.
reach-by-program = They need the desktop's program, because this copy has no site for browsers.

## The lobby

online-host-name = Host
online-guest-name = Guest
lobby-you = You
lobby-ready = Ready
lobby-not-ready = Not ready
button-not-ready = Not yet
button-other-mode = Other mode
lobby-area = { $width } × { $height } cells, launch speed { $speed }
lobby-goes-on = The game goes on from { $score } points when you are both ready.
lobby-next-game = Next game
lobby-host-chooses = The host is still at the results.
lobby-delay = Delay: { $ms } ms
lobby-delay-unknown = Delay: measuring…
lobby-delay-and-watchers = { $delay }, { $watchers } watching

## In play

signal-name = { $signal ->
    [here] Here
    [wait] Wait
   *[go] Go
}
button-save-and-leave = Save and leave
button-seat-bot = Seat the bot
away-partner = Waiting for { $name }
away-partner-remark = The game is paused, and goes on when they come back by the same link. If you seat the bot or leave, it goes on without them.
away-relay = The connection is lost
away-relay-remark = The game is paused, and goes on when the connection is back. If you seat the bot or leave, it goes on without your partner.
away-left = { $name } has left
away-left-remark = The bot can take their side, or you can save the game for later.
watching-title = Watching
watching-players = { $left } and { $right } are playing.
watching-paused = The players are not playing just now.
watching-away = A player is away.
online-desync = The two games differed, and go on from where they last agreed. Yours is among the recent replays.
online-abandoned = A new game has taken the place of the last one.
online-no-replays = Replays can be watched after the game.

## Why online play cannot go on.

online-failed-title = Online play has stopped
online-cannot-listen = Cannot listen on { $address }: { $cause }
online-no-relay = Nothing answers at this site's address. Online play needs a site that walris-relay serves.
no-randomness = The system has no randomness to give: { $cause }

online-unreachable = The relay cannot be reached: { $cause }
online-other-protocol = The relay speaks version { $theirs } of the protocol, and this Walris version { $ours }. Update the older one.
online-other-rules = The room plays by version { $theirs } of the rules, and this Walris by version { $ours }. Update the older one.
online-no-more-rooms = The relay has no room to spare. Try again later.
online-room-full = The room has its two players, and all the watchers that it can take.
online-busy = The relay has too many visitors at once. Try again in a moment.
online-replaced = Your seat was taken back from another window.
online-too-long = A message was too long for the relay.
online-too-fast = The relay was sent too much, too fast.
online-too-slow = The connection could not keep up with the game.
online-idle = The relay heard nothing for too long.
online-not-understood = The relay did not understand a message.
online-not-a-player = Only a player can do that.
online-bad-relay = The relay sent something that makes no sense.
online-bad-player = The other player's program sent something that makes no sense.
online-plays-differently = The other player's game does not play the same here.
online-game-too-long = The game has grown too long to send.
