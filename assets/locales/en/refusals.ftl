# Why a command is refused, or a value is impossible.

out-of-range = Enter a number from { $min } to { $max }.
refusal-not-now = That cannot be done in this step.
refusal-game-over = The game is over. Undo reopens it.
refusal-speaker-only = Only the computer, or the phone that runs the table, can do that.
refusal-not-your-seat = A player can only act for their own seat.
refusal-no-such-seat = Nobody sits there.
refusal-seat-count = A game has 1 to { $max } players.
refusal-name-too-long = A name has at most { $max } characters.
refusal-no-such-card = { $card } is not one of the cards to choose from.
refusal-faction-taken = Another player has { $card }.
refusal-tap-the-card = Flip the top event card, and tap the one that it is.
refusal-the-app-deals = The app deals and rolls that in this game.
refusal-the-table-deals = Those cards are on the table in this game. Draw from the real deck.
refusal-die-missing = Roll one black die, and tap its face.
refusal-focus-dice-missing = Tap the three focus dice first: the AI or a player's sheet needs them.
refusal-strength-missing = { $name }'s { $side } strength is missing.
refusal-ai-number-missing = The number from the AI's track is missing.
refusal-ai-sheet-unknown = The AI's tracks have not been entered yet.
refusal-ballot-without-side = Is { $name } voting Pass or Fail?
refusal-no-tie = Those players are not tied for most votes.
refusal-already-claimed = That goal is already theirs.
refusal-no-such-step = That step has not been played.
refusal-relic-deck-empty = The relic deck is empty. The system is still claimed, with no card and no VP. Play on.
refusal-relic-not-in-hand = That relic is not in their hand.

flaw-repeated = It appears twice.
flaw-no-such-card = The box has no card of that name.
flaw-no-such-place = The component has no such place.
flaw-wrong-kind = That kind of value cannot be printed there.
flaw-ai-faces = Each of the six focus faces needs exactly one track.
flaw-ai-sections = The strength track needs values for stages II to V, and the vote track for II to IV; { $max } at most on each.
flaw-ai-track-length = A goal track has 1 to { $max } icons.
flaw-ai-goal-place = Each goal is on one track, after one of its icons.
flaw-ai-overflow = A full track must turn into another track's result.
flaw-misspelt = The box has no card of that name. Is it "{ $card }"?
flaw-long-chain = Its claims, with all that they set off, can come to more than { $max } entries at once.
flaw-deep-condition = A condition has at most { $max } levels of All and Any.

## Pads

refusal-no-pad = That seat plays on paper. It can take up a pad from the menu.
refusal-not-held = There is no unspent { $asset } for that.
refusal-already-unlocked = That is unlocked on this sheet already.
refusal-technology-locked = That technology is not unlocked.
refusal-relic-needs-vp = Draw from the real relic deck, and enter the card's VP.
refusal-no-such-entry = That entry is gone.
refusal-too-few-votes = Only { $held } of the votes can come from stock.
refusal-nothing-to-adjust = Enter by how much, up or down.
refusal-ballot-missing = { $name } has not voted yet.
refusal-locked = Others have announced theirs, so this is locked. It opens again if the table undoes what they announced.
refusal-save-full = That would take the save past its limit of { $megabytes } MiB, so it was left out.
shortage-factions = The faction deck has only { $count }, and a full table needs { $seats }.
shortage-relics = The relic deck has only { $count }, so it can run out at a table of { $seats }.
shortage-objectives = There is no objective for { $sheet }.
shortage-technologies = { $sheet } has fewer than its two technologies.
shortage-agendas = Stage { $stage } needs two agendas from different groups.
refusal-answered = That has just been answered differently. Mend it if that answer is wrong.
refusal-text-too-long = That is too long: { $max } characters at most.
refusal-scores-open = { $count ->
    [one] Waiting for the score of { $names }.
    *[other] Waiting for the scores of { $names }.
    }
refusal-score-tied = { $name } is tied, and has not entered their unspent votes.
refusal-began-with-totals = This pad was taken up in the middle of the game, so it cannot be matched ring by ring. Adjust it by hand.
refusal-absent = That player has left the table.
refusal-nobody-left = One player has to stay.
refusal-sent-already = Their phone has just sent it, and it stays hidden.
