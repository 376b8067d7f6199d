# What the window and the phones both offer: undo, losses and forms.

undo-step = Take back the last step
loss-title = Before you go on
loss-go-on = Go on anyway
loss-go-back = Go back
loss-entries = { $name }: { $count ->
    [one] 1 entry made since then is
   *[other] { $count } entries made since then are
  } taken back too.
undo-too-late = It is too late to undo this: “{ $what }” { $way }
dice-all-three = Tap all three dice of a kind, or none.
dice-send = Enter these dice
loss-of = { $name }: { $what }
loss-unsent = numbers on their screen that are typed, but not sent.
loss-ballot = no ballot is sent, which counts as abstaining.
loss-effect = an effect that is not resolved. { $effect }
loss-resources = { $count ->
    [one] 1 resource that is not spent.
   *[other] { $count } resources that are not spent.
}
late-goal = { $goal } arrived after the table had moved on, so it takes place { $late } and not { $meant }. Once this step is over, whoever runs the table can move it back to { $moment }.
war-both-sides = Enter a number for both sides, even if it is 0.
ballot-how-many = Enter how many votes you cast, or abstain.
rename = Rename
depth-drop = Switch to { $depth }
correct-unchanged = Nothing is changed yet.
ai-form-track-face = { $track }: die face
ai-form-goal-track = Goal track { $number }
ti-vote = Vote
ti-more-votes = Votes from cards
ti-which-outcome = Choose what you vote for.
correct-which = Choose the asset.
players = Players and their pads
mend-value = Mend a printed value
loss-nothing-yet = Nothing has changed yet.
loss-strength = a strength of { $strength } is far beyond any other so far. Is it right?
undo-needs-steps = It would take “Take back the last step” { $count ->
    [one] once
   *[other] { $count } times
}, on the computer or the phone that runs the table.
undo-needs-other = This has to be undone first, on the screen where it was entered: { $what }
undo-mend-entry = Correct the entry or strike it out, under { $place }.
undo-mend-goal = Open that goal to withdraw or declare it.
undo-mend-under = Change it under { $tab }.
loss-away = their phone is asleep or out of reach, and may have entries that have not arrived.
loss-held = their phone has entries that are not counted yet. They arrive once it is awake.
loss-no-sheet = their pad chose no sheet in this round.
loss-votes = { $votes } votes from stock, but their pad holds { $held }.
ti-too-many-votes = Your ready planets give only { $votes }. Enter any others under “Votes from cards”.
loss-overwrites = { $what } is known to be { $old }. This would make it { $new }.
