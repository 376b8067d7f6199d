# Phones: the host's dialog, and the page.

phones = Phones
phones-count = Phones: { $here } of { $seats } here
phones-intro = Each player scans a code and takes a seat in their browser. There is nothing to install, and no internet is needed.
phones-trust = The link is not encrypted. Use a network that you trust, such as your own Wi-Fi.
phones-on = Turn phones on
phones-off = Turn phones off
phones-code = QR code to join
phones-copy = Copy the link
phones-address = Network address
phones-none = No phone
phones-away = Away
phones-here = Here
phones-release = Hand over
phones-release-of = Hand { $name }'s seat to another phone
phones-trouble = No phone can connect? Put them on the same Wi-Fi as this computer, and not on a guest network. Let this app through the firewall on port { $port }. Turn off any VPN, or try another address. A phone's hotspot works too.
phones-only-here = This address reaches no other device. Connect this computer to a network.
phones-failed = Phones cannot be hosted on { $address }: { $cause }
phones-moved = This computer has another address now, so the phones have to scan the code again.
phones-not-kept =
    After a restart, phones will have to take their seats again.
    { $error }
phones-waiting = Waiting for the phone. Enter it here
phones-take-over = Enter { $name }'s numbers here
phones-asked = A new phone asks for { $name }'s seat, and would see its secrets.
phones-grant = Allow it
phones-deny = Refuse
still-voting = Still to vote: { $names }
cli-phones = Also host phones on this address, and print the link

## Refusals

phone-foreign = This request does not come from the table's own page.
phone-wrong-key = This link is not for the game in progress. Scan the code on the computer's screen.
phone-full = This table has all the connections that it takes. Close the page on another phone or tab.
phone-too-fast = That was too many taps at once. They are sent again in a moment.
phone-unreadable = That message is not one of the page's, or is over { $bytes } bytes.
phone-no-hello = A connection starts with one hello, with the phone's token.
phone-seat-taken = Another phone has that seat. The computer can hand it over, under Phones.
phone-other-seat = This phone no longer has the seat that it was for.
phone-unknown-tap = That is not something a phone can do.
phone-late = The table has moved on.

## The page

phone-offline = Looking for the table. Your taps are kept.
phone-pending = Saving
phone-backlog = Too many taps are waiting. Try again once the table is back.
phone-zoom-in = Zoom in
phone-pick-seat = Take your seat
phone-pick-help = This phone keeps it, even after sleeping.
phone-tab-round = Round
phone-tab-cards = Goals
phone-tab-score = Score
phone-marker-down = Marker down
phone-sent = Sent, and hidden. Tap to change it.
phone-war-help = Count the marked nodes just below the line, and add bonuses: on the left against { $left }, on the right against { $right }.
phone-send-strengths = Send both strengths
phone-council-help = First circle a vote for each unlocked "+1 vote".
phone-send-ballot = Send the ballot
phone-ballot = { $votes ->
    [0] No votes
    [one] 1 vote
   *[other] { $votes } votes
}
black-die-name = Black die { $number }
phone-declare = Declare
phone-reached = Reached by { $names }
phone-draw-relic = Draw a relic
phone-entry-round = Round { $round }
phone-older = Older entries
phone-aim-first = Tap the grid first, to see where the unit lands.
phone-turn = Turn the unit
phone-seat-ask = Its phone is away. Tap to ask the table for it.
phone-seat-asked = Waiting for a yes on the computer, or on the phone that runs the table.
phone-tabs = Tabs
phone-tab-table = Table
phone-leave = Leave this seat
phone-leave-help = Its entries stay in the game.
phone-closed = The table has left this game, or turned phones off. If another game has begun, scan its code.
phone-taken-back = Your last tap is taken back.
phone-lost = The table's undo has taken back { $count ->
    [one] an entry
   *[other] { $count } entries
} of yours:
phone-others = The other players
phone-not-ready = Not sent yet
phone-players = Players
phone-declared = Declared
phone-sheets = Your sheets
phones-scan-help = Scan it with the camera app. The scanner in an iPhone's Control Centre loses the page when it closes.
phones-asked-to-run = { $name } asks to run the table.
phone-left-out = Left out: “{ $tap }”. { $why }
phone-connecting = Connecting to the table…
phone-connecting-help = The computer is not answering. Check that the game is open there with phones on, that this phone is on the same Wi-Fi and not on a guest network, and that any VPN is off. Then scan the code again. The page needs Safari 15.5, Chrome 105 or Firefox 121, or a newer one.
phone-needs-table = That needs the table, which is out of reach. Check this phone's Wi-Fi.
phone-unseated = The table has taken your seat from this phone. Your entries are still in the game. Tap your name to get it back.
phone-restored = The table's redo has brought back { $count ->
    [one] an entry
   *[other] { $count } entries
} of yours:
phone-held = { $name }'s phone has entries that arrived after the end, and are not in this result. Undo the end of the game to count them.
phone-runs-the-table = runs the table
phone-running = Running the table
phone-run = Run the table
phone-run-help = { $name }'s phone moves the game on now.
phone-run-asked = You have asked to run the table. That needs a yes on the computer, or on the phone that runs it now.
phone-sent-locked = Sent, and hidden. Others have announced theirs, so it can no longer be changed.
phone-call-out = Call your numbers out. They are entered at the table this time.
show-title = { $name } plays on a phone
show-help = This would show everybody what only { $name } may see: hidden strengths, ballots, relics and this step's marks. The log will say so.
show-here = Show it here
phones-join = Join by phone
phones-join-scan = Scan this with the camera app, and tap your name.
phone-round-undone = The table has taken that round back.
late-booked-already = The table has entered that for you: { $entry }.
late-add-again = If you meant another, add it again.
late-only-another = Go on only if a card gives or takes another.
late-votes-follow = The table spends the votes that you cast when it counts them.
late-enter-again = To go on, enter it again.
