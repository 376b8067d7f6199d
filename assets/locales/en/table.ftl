# The Speaker's table.

phase-preparing = Setting up
phase-last-call = Last call
phase-scoring = Scoring
phase-finished = Game over
stage = Stage { $stage }
stage-round = Stage { $stage } · Round { $round }
no-faction-yet = No faction yet: { $names }
space-hint = Or press Space.
next-first-event = Flip the first event
next-event = Next event
next-roll = Roll the dice
next-rolled = The dice are rolled
next-fight = Fight the wars
next-count = Count the votes
next-last-call = End the game
next-score = Score the game
next-finish = Crown the winner
end-early = End the game now
log = Log
log-hint = Open the whole log

## Before the first card

prepare-title = Lay out
prepare-sheets = Give everyone one of each of the four sheets, { $side } up.
prepare-setup-text = Choose factions. Resolve any "Setup:" text on them now.
prepare-objectives = Turn up one objective for each sheet, with two values showing.
prepare-agendas = Put one agenda each of stages II, III and IV face down.
prepare-agendas-solo = Shuffle each stage's agendas into a deck of their own.
prepare-relics = Shuffle the relics.
prepare-events = Stack the events from stage V up. Alternate the backs, blue at the bottom of each stage.
prepare-events-short = Stack the events from stage V up, without Empire Ascendant and one black stage V card. Alternate the backs, blue at the bottom.
prepare-speaker = { $name } is the Speaker.
factions = Factions
factions-dealt-help = Each player picks one of the factions dealt to them.
factions-held-help = Deal three each and keep one. Naming it here is optional.
faction-name = Name the faction
faction-change = Change
faction-of = { $name }'s faction
neighbors-roll = Who sits on whose left? The Speaker rolls one black die.
neighbors-are = { $left } is on { $right }'s left. The AI takes each player's free side.

## Events

flip-event = Flipped: { $event }
another-card = Another card
another-card-help = Any card can be played from here, if the deck was stacked wrongly. Faded ones were played already.
still-to-come = { $count ->
    [0] The last card of stage { $stage }
   *[other] May still come in stage { $stage }
}
markers = Markers down (optional)
marker-down = { $name }: marker down
still-marking = { $count ->
    [0] All markers are down.
   *[other] Still marking: { $names }
}

step-card = Card resources
step-roll = Roll
step-dice = Dice resources
amount = { $count } { $resource }
strategy-card = Spend { $resources }
strategy-card-help = First choose your active sheet. It stays active for the whole round.
strategy-dice-unknown = Spend the black dice
strategy-dice-help = Add each focus die that is unlocked on your active sheet.
black-dice = Black dice, for everyone
focus-dice = Focus dice, where unlocked
black-dice-needed = Black dice: tap all three
black-dice-optional = Black dice (optional)
focus-dice-optional = Focus dice (optional)
focus-dice-needed = Focus dice: tap all three
black-die = Black die: { $face }
focus-die = Focus die: { $face }
rolled-face = Rolled { $face }

production-title = Claim trade goods
production-help = On Industry, circle one trade good for each "+1 trade good" icon that you have unlocked in the chart.
pause-title = Nothing happens
pause-help = The throne is not taken yet. Play goes on.

war-title = Advance your deployment line
war-help = Count the marked nodes in each section just below it, and add bonuses.
war-last-help = The last war. Count each section just below the line, and add bonuses.
war-column = Strength on the { $side }
strength-of = { $name }'s { $side } strength
versus = vs
war-against = { $side }: { $name }
war-win = Win
war-tie = Tie
war-loss = Loss
war-win-mark = Circle the reward above the box
war-tie-mark = Cross out both assets
war-loss-mark = Circle the penalty below the box
war-marked = Marked for you
war-ai-strength = Strength { $strength }

agenda = Agenda
agenda-which = Reveal the agenda. Which is it?
agenda-on-table = The card on the table.
agenda-solo-help = Draw a stage { $stage } agenda. Its Pass is one outcome. If that has a star, draw on until a card's Pass has none; if not, until one has. That card's Fail is the other outcome.
council-title = Claim your votes, then vote
council-help = Circle a vote for each unlocked "+1 vote". Vote in secret; announce in this order.
council-solo-help = Circle a vote for each unlocked "+1 vote". Cast more than the AI for the starred outcome. Its die adds 0 to 2.
votes-of = { $name }'s votes
abstain = Abstain
council-tied = The vote is tied
council-tied-help = Roll one black die, and tap its face. Material passes the agenda; the others fail it.
council-ai-die = Roll for the AI
council-ai-die-help = Roll one black die, and tap its face. Material adds no votes, influence one, research two.
council-outcome = Resolve { $outcome }
council-spend = Cross out the votes you cast, but no free ones
council-spent = The votes cast are crossed out for you
council-cast = { $name }: { $votes } for { $side }
most-votes = { $count ->
    [one] { $names } cast the most votes.
   *[other] Tied for most votes: { $names }. Roll off if the outcome gives that player a choice.
}
roll-off = Roll off
roll-off-help = Each rolls a black die, until exactly one shows influence. Tap who it is.
council-ai-casts = The AI casts { $votes ->
    [one] 1 vote
   *[other] { $votes } votes
}
council-ai-sum = { $track } from its track, and { $bonus } from the die.
council-positive = Resolve the outcome with the star.
council-negative = Resolve the outcome without the star.
council-cross-out = Cross out { $votes ->
    [one] 1 vote
   *[other] { $votes } votes
}.

## The AI

ai-on-screen = Tracks on screen
ai-enter-tracks = Enter its tracks, once
ai-on-paper = Tracks on paper
ai-to-paper = Keep the AI on paper from here
ai-on-screen-help = The app marks the tracks from the dice, and claims the AI's goals.
ai-on-paper-help = Turn the Mecatol Rex sheet to its AI side. { $difficulty ->
   *[0] On Easy nothing is crossed out yet.
    [1] Cross out the first icon of each goal track, and the first of stages II and III on the strength track.
    [2] Cross out the first two icons of each goal track, and the first of stages II and III on the strength and vote tracks.
}
ai-paper-dice = For each focus die, cross out the next icon on the AI's track for that face. If it reaches a goal, tap that goal.
ai-paper-war = The AI's strength is above the last crossed icon in this stage, or 0. Afterwards, line out the rest of that section.
ai-paper-council = The AI's votes are above the last crossed icon in this stage, or 0. Line out the rest of that section.
ai-strength = The AI's strength
ai-votes = The AI's track votes
ai-track-strength = Strength
ai-track-votes = Votes
ai-track-goal = { $crossed } of { $icons }
ai-form-values-help = For each stage, enter the numbers above its icons from the left. Tap the die if the track shows another face.
ai-form-goals-help = For each goal track: how many icons it has, how many of them lie left of each goal on it, and the result at its end.
ai-form-icons = Icons
ai-form-overflow = Result at its end
ai-form-no-overflow = Tap the result at the end of the { $face } track.
ai-form-bad-section = { $row }: enter its numbers.
ai-form-save = Keep the tracks

## Goals and relics

goals = Mecatol Rex and objectives
goal-hint = Tap to declare it for a player
goal-not-yet = It can be declared once the first event is flipped.
goal-who = Who declares it now, in { $moment }?
goal-declare = { $name }: { $goal }
goal-withdraw = Withdraw { $name }'s claim
goal-earlier = { $name } announced it earlier
goal-later = { $name } announced it later
objective-needs = Have { $condition }.
objective-open = Not completed yet
objective-flipped = Completed by
reward-ai = Scores nothing
reward-mecatol = Write { $vp } VP. Circle { $votes } votes.
reward-objective = Write { $vp } VP{ $place ->
    [1] , and flip the card.
   *[other] , the lesser value.
}
last-call-title = Any goal left to declare?
last-call-help = Tap it now. It counts from now, unless you move it to when it was announced.

relics = Relics
relics-left = Relics: { $count } in the deck
relics-help = A drawn relic is shown at once, so let only that player look.
relics-of = { $name }'s relics
relics-look = Look at { $count } in hand
relics-none = No relic yet.
relics-hide = Hide them
relic-draw = Draw
relic-draw-for = Draw a relic for { $name }
relic-play = Play
relic-play-card = Play { $card }
relic-write = Write { $vp } VP beside the system.

questions-open = { $count ->
    [one] 1 question
   *[other] { $count } questions
}
questions-title = What is printed there?
answer = Answer { $answer }
answer-keep = Keep

## Scoring

blank-votes = Nobody has voted. Counting now is a tie.
column-sheet = Sheet
column-objective = Objective
column-goods = Goods
column-total = Total
winners = { $count ->
    [0] The AI holds the throne
    [one] { $names } takes the throne
   *[other] { $names } share the throne
}
result-clear = With { $total } victory points.
result-by-votes = Tied at { $total } victory points, and ahead on unspent votes with { $votes }.
result-shared = Tied at { $total } victory points, and on unspent votes.
result-short = { $total } victory points, where a win on { $difficulty } needs { $needed }.
rank-table = Rank on { $difficulty }
rank-win = { $from } VP or more: a win
rank-loss = { $from } VP or more: a loss
nodes-of = { $name }'s { $side } nodes
war-nodes-help = For a pad, enter only the nodes: it adds its bonuses.
war-win-mark-known = Circle the { $asset } above the box
war-loss-mark-known = Circle the { $vp } VP below the box
reward-unknown = Take what is printed there.
relic-write-its = Write its VP beside the system.
display = Table display, for a TV
display-help = Double-click or press F11 to fill the screen.
goal-by-hand = { $what }, by hand
goal-by-hand-help = Only for a card that the app does not know. A goal that the sheets meet is declared by itself.
reward-booked = { $vp } VP{ $votes ->
    [0] {""}
    [one] {" "}and 1 vote
    *[other] {" "}and { $votes } votes
    }
council-if = { $wins ->
    [1] If you outvote the AI
    *[0] If you do not
    }: { $effect }
council-won = { $name } wins the council, { $votes } to { $against }.
council-lost = The AI wins the council, { $votes } to { $against }.{ $tied ->
    [1] {" "}A tie goes to it.
    *[0] {""}
    }
all-on-screen = The app marks this on every sheet.
column-votes = Votes
absent = Has left
absent-mark = Has left the table
absent-back = Is back at the table
absent-help = A player who has left keeps their seat, with strength 0 and no votes.
absent-numbers = Has left: strength 0, and no votes.
ai-form-goal-tracks = Goal tracks
feat-mecatol = { $name } reaches Mecatol Rex!
feat-objective = { $name } is the first: { $goal }!
feat-war = Victory for { $names }!
result-skip = Skip to the result
result-counting = The scores, sheet by sheet
result-tie = { $names } are tied at { $total }. Their unspent votes: { $votes }.
result-best = A personal best for { $name }, whose record was { $before }.
par = Par
par-is = Par { $par }
result-your-best = Your earlier best
result-par = { $way ->
    [0] { $gap } VP short of par
    [1] Level with par
   *[2] { $gap } VP above par
}: the bot's best on this deal is { $par }.
ballot-untouched = Choose Pass, Fail or Abstain.
blank-votes-of = No votes are entered for { $names }. Counting now has them abstain.
result-stopped = The game has ended early
result-short-game = { $total } victory points. A whole game on { $difficulty } is won with { $needed }.
ballot-free-of = How many of { $name }'s votes are free
relic-is-played = Played
council-by-the-die = The die breaks the tie: { $outcome }
refusal-stays-filled = An adjustment cannot empty a space on a track. Remove the entry that filled it instead.
