# The log, and the names of what undo and redo touch.

log-stocked = The box is opened.
log-learned = { $what }: { $value }.
log-seated = A player joins.
log-unseated = The last player leaves.
log-renamed = Seat { $number } is now { $name }.
log-difficulty = The difficulty is { $difficulty }.
log-faction = { $name } plays { $faction }.
log-objective = The { $sheet } objective is { $card }.
log-neighbor-die = The neighbor die shows { $face }.
log-ai-on-screen = The app marks the AI's tracks.
log-ai-on-paper = The AI is kept on paper.
log-flipped = { $event } is flipped.
log-rolled = The dice are rolled.
log-black-dice = Black dice: { $faces }.
log-focus-dice = Focus dice: { $faces }.
log-marker-down = { $name }'s marker is down.
log-marker-up = { $name } is marking again.
log-declared = { $name }: { $goal }, in { $moment }.
log-withdrawn = { $name }: { $goal } is withdrawn.
log-relic-secret = { $name } draws a relic.
log-relic-played = { $name } plays { $card }.
log-ai-number = The AI's track shows { $value }.
log-strength = { $name }'s { $side } strength is { $value }.
log-war-win = { $name } ({ $side })
log-fought = { $count ->
    [0] The wars are fought. No player wins one.
   *[other] The wars are fought. Won by { $wins }.
}
log-docket = On the agenda: { $cards }.
log-ballot = { $name } { $votes ->
    [0] casts no votes.
    [one] casts 1 vote.
   *[other] casts { $votes } votes.
}
log-ballot-for = { $name } casts { $votes ->
    [one] 1 vote
   *[other] { $votes } votes
} for { $side }.
log-counted = The votes are counted.
log-outcome = The outcome is { $outcome }.
log-outcome-by-die = The vote is tied, and the die shows { $face }: { $outcome }.
log-roll-off = { $name } wins the roll-off.
log-last-call = Last call for goals.
log-scoring = Scoring begins.
log-score = { $name }, { $field }: { $value }.
log-finished = The game is over.
log-private = A private entry.

reach-entries = { $count ->
    [one] 1 entry
   *[other] { $count } entries
} of { $name }'s
reach-with = { $action } With it: { $entries }.

## Pads

log-forgotten = { $what }: unknown again.
log-depth = { $name } now plays at { $depth } depth.
log-edition = { $name } has { $sheet } sheet { $edition }.
log-activated = { $name }'s active sheet is { $sheet }.
log-booked = { $name }: { $entry }.
log-corrected = { $name } corrects round { $round }: { $entry }.
log-struck = { $name } strikes out an entry.
log-ticked = { $name } moves the resource tracker.
log-mustered = { $name } counts the { $side } section.
log-marked = { $name } marks { $sheet }.
log-by-hand = { $name } marks { $sheet } by hand.
log-used = { $name } uses { $card }.
log-copied = Copied from the box: { $what }.
log-noted = A line on { $card }.
log-dated = Played on { $date }.
log-ringed = { $name } circles: { $asset }.
log-scanned = { $name } scores { $sheet } from a photo.
log-included = { $answer ->
    [0] { $name }'s list leaves out: { $part }.
    [1] { $name }'s list has in it: { $part }.
   *[2] { $name } is asked again about: { $part }.
}
log-completed = { $name }'s score is complete.
log-reopened = { $name }'s score is open again.
log-compared = { $name } makes the pad match the { $sheet } sheet.
log-absent = { $name } has left the table.
log-present = { $name } is back at the table.
log-taken-over = { $name }'s numbers are entered at the table, and not on their phone.
log-shown = { $name }'s secrets were shown on the computer.
log-handed-over = { $name }'s seat was handed over, with its secrets.
log-marked-cell = { $name } marks { $sheet } ({ $what }).
log-spot-renamed = A spot that { $name } has ringed is renamed: { $asset }.
