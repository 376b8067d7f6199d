# Sheets on screen.

sheet-view = View { $sheet }
sheet-overview = All four sheets
sheet-active = active
sheet-activate = Make { $sheet } active
sheet-pick = Your first mark makes that sheet the active one.
sheet-house = House sheet: not the printed game
sheet-zoom-in = Zoom in (or scroll)
sheet-zoom-out = Zoom out
sheet-points = Points
sheet-entries = Entries
sheet-left = Left to spend
sheet-pay-with = Pay with { $pay }
sheet-pay-hint = { $pay }. Tap to mark with only this.
sheet-no-use = What is left has no legal use.
sheet-stock = In stock
sheet-by-hand = By hand
sheet-by-hand-help = Free marking, for a card that the app does not know: any cell of any sheet, at no cost. Tap a mark to rub it out; its asset stays in your entries until you strike it out.
sheet-hand-unit = Deploy by hand: { $unit }
sheet-turn = Turn the unit, also with a right click
sheet-take = Use it
sheet-leave = Leave it
sheet-stop = Stop here
sheet-use = Use { $card }
sheet-strength = { $left } on the left and { $right } on the right.
sheet-relics-in-hand = { $count ->
    [one] Play your relic
   *[other] Play a relic ({ $count })
}
faction-choose = Choose a faction
sheet-open = Open { $sheet }
sheet-open-one = Open one sheet first.
sheet-other-payment = That takes { $price }. Tap the payment that you picked to let go of it.
sheet-ai-strength = The AI's strength is { $strength }.
sheet-ai-votes = The AI will cast { $least } to { $most } votes.
sheet-enter-dice = The dice on the table

act-explore = Explore
act-claim = Claim
act-scrap = Scrap
act-cross = Cross out
act-deploy = Deploy
act-erase = Rub out
way-with = { $act } with { $pay }
way-with-trade-good = { $act } with a trade good
price-any = any resource
price-effect = an effect

art-or = or
art-explore = explores
art-claim = claims
art-scrap = scraps
art-infantry = any one resource: tap a node
art-trade-goods = Trade goods
art-votes = Votes

## Cells

cell = { $site }: { $what }{ $mark ->
   *[0] {""}
    [1] , explored
    [2] , claimed
    [3] , crossed out
    [4] , covered
}
cell-home = home
cell-large = { $asset }, large
cell-empty = empty
cell-wormhole = wormhole
cell-lock = unlock with a { $price }
cell-cost = icon { $nth }, { $price }
cell-finished = finish
cell-breach = dotted X, { $asset }
cell-run = { $asset } as { $count } { $resource }
cell-anomaly = anomaly

site-sheet = The sheet
site-dice = Focus die
site-technology = Technology { $number }
site-system = System { $id }
site-lane = Lane { $number }
site-planet-column = { $name }, column { $column }
site-planet-row = { $name }, row { $row }
site-on-planet = { $name }, row { $row }, column { $column }
site-dock = Space dock { $number }
site-grid = Row { $row }, column { $column }
site-legend = Legend
site-chart = Chart
site-wars = War sections

## Why a mark is forbidden

rule-not-there = Nothing can be marked there. It is marked for you when it is earned.
rule-marked = That is marked already.
rule-no-lane = Exploring follows a hyperlane from an explored system.
rule-gravity-drive = No hyperlane leads there from an explored system, and wormholes need Gravity Drive.
rule-no-wormhole-left = That needs an unused wormhole at an explored system. Each is used only once.
rule-not-explored = A system is explored before it is claimed.
rule-crossed-out = A system that is crossed out cannot be claimed.
rule-planet-locked = That planet is locked. Spend a planet asset on its lock first.
rule-unit-locked = That unit type is locked. Spend its specialty first.
rule-complete = That is built or unlocked already.
rule-scrap = A space is scrapped only beside a scrapped or claimed one.
rule-claim-space = A space is claimed only beside a scrapped one.
rule-breach = A dotted X can only be scrapped, with its specialty.
rule-wrong-shape = The whole shape of the unit must lie on the grid.
rule-below-the-line = The whole unit must lie above the deployment line.
rule-anomaly = A unit cannot cover an anomaly.
rule-occupied = A unit cannot cover another.
rule-detached = A unit touches the first row above the deployment line, or another unit.
rule-not-beside-a-unit = This effect deploys beside another unit.
rule-not-built = That unit has to be built first.
rule-not-strategy = Resources and assets are spent only in a strategy round.
rule-one-active-sheet = Only the active sheet is marked, and it stays active all round. Undo to change it.
rule-resolve-first = Finish the effect that is under way first.
rule-not-the-effect = That is not what the effect under way allows.
rule-must-resolve = This effect is not optional: resolve as much of it as you can.
rule-once-per-active = That is used once a round, while its sheet is active.
rule-cannot-pay = That takes { $price }, and you have none to spend.

refusal-no-sheets = That seat does not mark its sheets on screen.
refusal-no-layout = Sheets depth needs a layout of each sheet, and this box has none for { $sheet }. Trace it under My box, or choose the house box.
refusal-black-dice-missing = Tap the three black dice first: a player's sheet needs them.
refusal-faction-in-force = That faction's abilities are in force already. Undo to choose another.

## Faults in a layout or a card

fault-too-large = This is over a limit: { $cells } cells on a sheet, { $side } in a row or a list, 20 spaces on a track, 8 by 8 for a unit.
fault-off-sheet = It lies outside the sheet's 230 by 180 mm, or its cells have an impossible size.
fault-unknown-code = "{ $code }" is not a code that can stand there.
fault-repeated-id = This id or name is used twice.
fault-unknown-system = No system has the id "{ $id }".
fault-unreachable = It cannot be reached from the start.
fault-count = Found { $found }, but the sheet needs { $expected }.
fault-homes = Exactly one system is the home system, and here { $found } are.
fault-missing = Something in it is not entered yet.
fault-no-start = No space is scrapped at the start. Mark one with *.
fault-mecatol = Mecatol Rex is one system of the Navigation sheet, and stands nowhere else.
fault-nothing-to-mark = There is nothing to mark in it.
fault-fits-nowhere = Its shape fits nowhere on the grid.
flaw-deck-too-large = A deck has at most { $max } cards.
flaw-too-many-effects = A card has at most { $max } abilities, an ability { $max } effects, and an effect { $max } claims.
flaw-wrong-trigger = That effect, cost or condition does not go with its trigger.
flaw-loop = Its effects loop: what it claims sets it off again.
rule-no-active-sheet = That is spent on the active sheet, and none is active now.
refusal-goal-not-met = That player's sheets do not meet it. It is declared for them once they do.
refusal-too-few-free-votes = Free votes from your cards: { $given }. For a card that the app does not know, adjust your votes.
sheet-more = More
sheet-last-call = Play any relic that is left. The app declares whatever your sheets have achieved.
sheet-stock-empty = Nothing in stock
site-technologies = Technologies
help-vp = It counts at the end of the game.
help-commodity = It fills its row of the Industry chart, which pays VP. Full columns pay trade goods at each production.
help-councilor = One more vote at every council, and some bring VP.
help-population = It climbs the track on Expansion, whose spaces are worth more and more VP.
help-relic = A secret card that is worth VP, and that you can play once.
help-specialty = Keep it, and spend it where its symbol is printed: on a technology, on a unit or on Industry.
help-mecatol = The sooner you claim it, the more VP and votes you get.
help-unit = A finished { $unit } goes on the grid at once, and covers { $nodes } nodes.
help-home = Your home. Exploring starts here.
help-system = Explore it along a lane with a material or a research. Then claim it with an influence.
help-wormhole = With Gravity Drive, you can explore in through one wormhole and out of another.
help-die = Spend one { $price } here, and you get that coloured die whenever this sheet is active.
help-lock = Spend one { $price } here, and the icons that it locks can be crossed out.
help-planet-icon = Cross it out with one { $price }. A full row or column gives the asset at its end.
help-either-cost = Cross it out with one { $price }. Pay all of the resources, or else the one asset.
help-unit-cost = Cross it out with one { $price }. The last icon of the row builds the unit.
help-prize = It is yours once the icons that lead to it are crossed out.
help-start = It starts scrapped, so you can claim or scrap beside it.
help-space = Claim it beside a cross, with an influence or a research. Or scrap it beside any mark with a material, and lose its asset.
help-breach = Spend the specialty on its tag to scrap it from anywhere. That opens the spaces round it.
help-run = Spend that specialty as { $count } { $resource } on this sheet.
help-anomaly = No unit can cover an anomaly, unless a card says so.
help-node = Cover it with a unit, for 1 strength on this side in this section's war. Infantry cost any one resource.
sheet-strengths = Left { $left } · Right { $right }
