# The score pad.

tab-table = The table
tab-table-short = Table
tab-seat = { $name }'s pad
tab-hint = { $name } (key { $key })
key-hint = Key: { $key }
pad-open = Open { $name }'s pad
pad-ready = Ready, and hidden
pad-count = Counted on the sheet
pad-vote = Open the ballot
pad-pick-sheet = Pick the active sheet first.
pad-activate = Active sheet: { $sheet }
pad-claim = Claim { $asset }
pad-spend = Spend { $asset }
pad-unlock = Unlock { $name }
pad-other-vp = Other VP
pad-stock = In stock: tap to spend
pad-no-round = No round is open, but you can still enter assets.
pad-war-help = Advance the line, and count the marked nodes just below it: on the left against { $left }, on the right against { $right }.
pads-first = Wait: the pads and phones send their numbers first.
pad-game-over = The game is over. Undo on the table's screen reopens it.
step-card-short = Card
step-dice-short = Dice
pad-nodes = Marked nodes on the { $side }
pad-production = { $count ->
    [0] The chart pays no trade goods yet.
    [one] The chart pays 1 trade good.
   *[other] The chart pays { $count } trade goods.
}
pad-ballot-cast = Cast your ballot
pad-ballot-change = Ballot cast. Cast it again
points-title = How many VP?
points-relic = How many VP is the relic worth?
income-line = { $name }: { $prompts }

ballot-title = { $name }'s ballot
ballot-help = It stays hidden until the votes are counted.
ballot-stock = Your votes (you have { $held })
ballot-free = Free votes
ballot-side = Your vote
ballot-no-side = Choose Pass or Fail.

chart-title = Industry chart: pays { $goods } in trade goods, { $votes } in votes
chart-circles = { $used } of { $cap }
chart-caps = Circles used: { $goods } trade goods, { $votes } votes.
chart-mend = { $what }. Tap to mend it.

score-hidden = ···
score-pending = { $known }+?
score-sources-hint = See where the points come from
score-no-sources = No points on this sheet yet.
source-entry = Round { $round }: { $entry }
source-space = Round { $round }: space { $space } of the { $track }
source-goods = Half of { $goods } unspent trade goods

## Entries

round-short = R{ $round }
entries-all = All entries ({ $count })
entries-hint = Tap to correct it
entries-forgotten = Add a forgotten entry
entry-claim = { $asset } on { $sheet }
entry-spend = Spent { $asset } on { $sheet }
entry-technology = Unlocked { $name }
entry-die = Unlocked the { $resource } die on { $sheet }
entry-council-income = Council income
entry-production-income = Production income
entry-cast = { $votes ->
    [one] Spent 1 vote
   *[other] Spent { $votes } votes
}
entry-war-won = Won war { $war } on the { $side }
entry-war-lost = Lost war { $war } on the { $side }
entry-adjust = { $by } { $what } ({ $reason })

## What to mark on paper

prompt-nothing = Nothing more to mark.
prompt-circle = Circle the { $asset }.
prompt-reward-vp = Circle the { $vp } VP above the strength box.
prompt-cross-out = Cross out one { $asset }.
prompt-circle-votes = { $count ->
    [0] No votes.
    [one] Circle 1 vote.
   *[other] Circle { $count } votes.
}
prompt-circle-goods = { $count ->
    [0] No trade goods this time.
    [one] Circle 1 trade good.
   *[other] Circle { $count } trade goods.
}
prompt-cross-out-votes = { $count ->
    [one] Cross out 1 vote.
   *[other] Cross out { $count } votes.
}
prompt-column = That completes column { $column }.
prompt-repeated = { $prompt }{ $times ->
    [one] {""}
    [2] {" "}And the one after it.
   *[other] {" "}Do so { $times } times.
}
prompt-commodity = Cross out the next { $commodity } commodity.
prompt-councilor = Underline the next "+1 vote".
prompt-goods-icons = That unlocks +{ $icons } trade good: underline it.
prompt-chart-vp = Circle the { $vp } VP after it.
prompt-population-vp = Circle the next population space: { $vp } VP.
prompt-penalty = Circle the { $vp } VP below the strength box.
prompt-track-full = The { $track } is full.
prompt-over-cap = No { $asset } circle is left for { $count } of them.
prompt-overspent = This spent a { $asset } that is no longer in stock.
prompt-die = Underline the { $resource } die on { $sheet }.
prompt-neighbor = Write +1 in each { $side } strength box.
prompt-faction = Resolve your faction's second ability now.

## Mistakes

correct-title = Round { $round }: { $entry }
correct-round = Round
correct-to = Asset
correct-how = It was
correct-claimed = Claimed
correct-spent = Spent
correct-apply = Correct it
correct-strike = Strike it out
touch-nothing = The totals will follow. No war, vote or goal changes.
touch-war = The stage { $stage } war was fought with the old bonuses, and its result stands.
touch-income = Round { $round }'s income was paid by the old chart, and stands.
touch-spent = That { $asset } was spent since. The spending stands, and the stock stops at 0.
touch-goal = { $goal } is ranked again.

adjust = Adjust
adjust-title = Adjust by hand
adjust-help = For a card effect that the app does not know. The reason shows in the log.
adjust-by = Amount
adjust-reason = Reason (optional)
adjust-apply = Adjust it
adjusted-vp = VP
adjusted-strength = strength on the { $side }

depths-help = A seat that goes back to paper keeps what its pad holds.
holdings-title = What is on { $name }'s sheets?
holdings-stock = Circled and not spent
holdings-tracks = Chart icons crossed out, councilors and population claimed, strength bonuses, and goods and votes already spent
holdings-sheets = VP circled (not Mecatol Rex, objectives, population or the chart), focus dice and technologies
holdings-unspent = Unspent: { $asset }
holdings-spent = Spent: { $asset }
holdings-filled = Filled: { $track }
holdings-vp = VP on { $sheet }
holdings-take = Switch to a pad
entry-by-hand = { $by } { $what }
entry-filled = { $track }: { $spaces }
entry-mecatol-slot = Mecatol Rex slot { $slot }
prompt-population = Circle the next population space.
prompt-chart-any-vp = Circle any VP right after it.
prompt-income-unknown = The chart's pay is not known yet: answer the question about it first.
pad-how = Tap what you circle. The last two rows are your stock: tap to spend.
sheets-not-public = You may look at the others' sheets once all markers are down.
strip-score = { $name }: { $points } VP
strip-how = Tap each asset that { $name } circles. For somebody else, tap their name below.
prompt-none-yet = If an entry means marking something else on paper, it says so here.
correct-not-spent = That asset cannot be spent. Choose Claimed.
entry-row = { $asset } row from a photo: { $ringed } circled, { $slashed } crossed out
income-goods-changed = Trade goods from round { $round }'s production: now { $pays }, not { $told }.
income-votes-changed = Votes from round { $round }'s council: now { $pays }, not { $told }.
income-check = Make sure that your sheet has { $pays } for it.
income-noted = { $name }: the income is mended on paper
pad-all-assets = All assets
pad-fewer = Fewer
strip-remove = Remove: { $entry }
strip-spend = Tap to spend
ballot-masked = Nobody can read this over your shoulder. Point at a field, or at your choice, to check it.
ballot-chosen = This is your choice.
