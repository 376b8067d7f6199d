# What the window and the phones both offer: undo, losses and forms.

undo-step = Take back the last step
loss-title = Before you go on
loss-go-on = Go on anyway
loss-go-back = Go back
loss-entries = { $name }: { $count ->
    [one] 1 entry
   *[other] { $count } entries
} made since then.
undo-too-late = Play has gone on since your last entry. Only the Speaker can take it back.
dice-all-three = Tap all three dice of a kind, or none.
dice-send = Enter these dice
loss-of = { $name }: { $what }
loss-unsent = numbers that are typed, but not sent.
loss-ballot = no ballot is sent, which counts as abstaining.
loss-effect = an effect that is not resolved. { $effect }
loss-resources = { $count ->
    [one] 1 resource that is not spent.
   *[other] { $count } resources that are not spent.
}
late-goal = { $goal } arrived after the table had moved on, so it takes place { $late } and not { $meant }. The Speaker can move it back to { $moment }.
war-both-sides = Enter a number for both sides, even if it is 0.
ballot-how-many = Enter how many votes you cast, or abstain.
rename = Rename
depth-drop = Go on at { $depth } depth
correct-unchanged = Nothing is changed yet.
ai-form-track-face = { $track }: die face
ai-form-goal-track = Goal track { $number }
ti-vote = Vote
ti-more-votes = Votes beyond these planets
ti-which-outcome = Choose what you vote for.
correct-which = Choose the asset.
players = Players and their pads
mend-value = Mend a printed value
loss-nothing-yet = Nothing has changed yet.
loss-strength = a strength of { $strength } is far beyond any other so far. Is it right?
