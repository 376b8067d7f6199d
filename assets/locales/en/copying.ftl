
# Setting the box up, and the questions that ask for a component.

set-up-title = Set up your box
set-up-offer = Copy the printed tracks once, in about three minutes. After that, a pad asks only for the VP of cards.
set-up-start = Set it up
set-up-step = { $nth } of { $count }
set-up-skip = Skip
question-later = Later
ask-component = { $what }: what is printed there?
component-colours = commodity colours
component-goods = trade good icons
component-wars = war boxes
component-mecatol = Mecatol Rex slots
copy-colours = Tap the colour of each commodity in the Industry chart. The app then draws it and calls it by that.
copy-population = The VP of every space, from the bottom to the top.
copy-councilors = The VP right after each "+1 vote" but the first, or 0. Then count all the vote circles.
copy-commodity = For every icon from the left, the VP right after it, or 0.
copy-goods = How many "+1 trade good" icons are under each column, or 0. Then count all the trade good circles.
copy-wars = From the first war up, left and then right: the asset above each strength box, and the VP lost below it.
copy-mecatol = The VP and the votes of each slot, from the top. Leave out the slots that your table cannot reach, if you like.
copy-objective = The card's greater VP, for the first to complete it, and then its lesser.
copy-suggested = What is filled in is only likely: check it.
copy-side-b = All of { $sheet } is as on side B
row-colours = Colours
row-icons = Icons
row-rewards = Rewards
row-penalties = VP lost
row-first = first
row-later = later
row-war = { $war } { $side ->
   *[0] left
    [1] right
}
row-space = { $row }, space { $place }
row-put = { $row }: put { $value }
row-rub = { $row }: remove the last
row-empty = Type or tap the whole row.
row-unfinished = Fill in each "?", or remove it if the row ends there.
row-too-long = There is room for { $count } at most.
row-impossible = "{ $word }" cannot be printed there.
row-circles-missing = { $what }: how many are there?
row-same-colour = Each commodity needs a colour of its own.
ai-form-printed-cross = each stage starts with a printed cross
ai-form-printed-cross-short = Each stage's first icon is printed crossed out

# The owner's words on a card.

note-add = Add a line to { $card }
note-change = Change the line on { $card }
note-text = What it does
note-help = In your own words. It shows wherever the card is named, in this game and every later one.
note-at-once = Play at once
relic-name = Name the relic: { $card }
relic-name-one = Name a relic that you drew
row-type = Type or tap
ai-form-printed-cross-help = It is likely that each stage's first icon is printed crossed out. Switch this on if yours are.
relic-reminder = Do not forget to play your relic.
question-answer = Answer
relic-name-short = Name the relic
copy-relic = The VP that are printed on the card, or 0.
copy-example = Look for the lit part. For this made-up one you would enter { $row }.
copy-example-colours = Look at the lit rows. If the triangles on your sheet are yellow, tap yellow first.
copy-example-wars = Look above and below each strength box. This made-up war has a planet and a trade good as rewards, and costs 1 VP on each side.
copy-example-ai = Look at the AI side of the Mecatol Rex sheet. On these made-up tracks the first stage is 1 2 4, and Mecatol Rex lies after 3 of 5 icons.
