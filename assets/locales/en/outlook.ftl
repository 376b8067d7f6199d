# What a player weighs before a mark.

ballot-chance = { $sixths ->
    [0] The AI is sure to win
    [6] You are sure to win
   *[other] You win { $sixths } times in 6
}
ballot-other = Another number
race-met = You have met it, and score it when this step ends.
race-progress = { $have } of { $least } { $what }
race-ai = the AI needs { $count } × { $face }
race-ai-short = AI: { $count } to go
news-ai = The AI takes { $goal }.
news-scored = { $name } completes { $goal }, for { $vp } VP.
news-met = { $name } completes { $goal }.
outlook-war = Your strength in the stage { $stage } war: { $left } on the left, { $right } on the right.
outlook-nodes = your nodes { $bonus }
outlook-ai-strength = The AI has { $strength }.
outlook-target = { $needed } VP win on { $difficulty }
ai-legend = Each focus die moves the AI along the track of its face.
outlook-war-nodes = The stage { $stage } war will count the nodes that you have marked.
loss-ability = { $card } could still be used in this round.
outlook-bonus = That includes { $left } and { $right } from assets and cards.
outlook-free-votes = Free votes: { $count }.
prompt-no-sheet = To enter an asset, pick its sheet first.
outlook-rank = { $needed } VP for { $rank }
race-won = You have reached it.
