## Why online play cannot go on.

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
