# What a player weighs before a mark.

ballot-chance = { $sixths ->
    [0] Loses
    [6] Wins
    *[other] Wins { $sixths } in 6
    }
ballot-other = Another number
race-met = Met. It scores as this step closes.
race-progress = { $have } of { $least } { $what }
race-ai = the AI needs { $count } × { $face }
race-ai-short = AI in { $count }
news-ai = The AI takes { $goal }.
news-scored = { $name } completes { $goal }, for { $vp } VP.
news-met = { $name } completes { $goal }.
outlook-war = War of stage { $stage }: { $left } left, { $right } right.
outlook-nodes = nodes { $bonus }
outlook-ai-strength = The AI has { $strength }.
outlook-target = { $needed } wins on { $difficulty }
ai-legend = Each focus die moves the AI along the track of its face.
outlook-war-nodes = War of stage { $stage }: your marked nodes.
loss-ability = { $card } is not used in this round.
outlook-bonus = Cards gave { $left } and { $right }.
outlook-free-votes = Free votes: { $count }.
prompt-no-sheet = To enter an asset, pick its sheet first.
