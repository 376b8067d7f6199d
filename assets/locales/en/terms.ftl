# The names of the game's things.

list-and = { $first } and { $last }
seat-number = Seat { $number }
seat-twin = { $name } ({ $number })
the-ai = The AI

material = material
influence = influence
research = research
face = { $icons ->
    [2] double { $resource }
   *[other] single { $resource }
}

navigation = Navigation
expansion = Expansion
industry = Industry
warfare = Warfare
left = left
right = right

kind-strategy = Strategy
kind-war = War
kind-council = Council
kind-production = Production
kind-pause = Interlude
pass = Pass
fail = Fail
easy = Easy
medium = Medium
hard = Hard
rank = { $rank ->
   *[0] Lost in the Dark Years
    [1] Footnote in Galactic History
    [2] Fledgling Domain
    [3] Galactic Power
    [4] Ascendant Authority
    [5] Surpassed the Lazax
}

mecatol = Mecatol Rex
objective-of = { $sheet } objective
moment = round { $round }, step { $step }
field-sheet = { $sheet } sheet
field-trade-goods = Unspent trade goods
field-votes = Unspent votes
vp = { $vp } VP

## What is printed where

key-mecatol-vp = VP of Mecatol Rex slot { $slot }
key-mecatol-votes = Votes of Mecatol Rex slot { $slot }
key-objective-first = Greater VP of { $name }
key-objective-later = Lesser VP of { $name }
key-relic-vp = VP of { $name }
key-ai-sheet = The AI's tracks
value-entered = entered

## Asking for it

ask-objective = Which { $sheet } objective is on the table?
ask-mecatol-vp = How many VP are printed beside slot { $slot } of the Mecatol Rex sheet?
ask-mecatol-votes = How many votes are printed beside slot { $slot } of the Mecatol Rex sheet?
ask-objective-first = What is the greater VP value on { $name }?
ask-objective-later = What is the lesser VP value on { $name }?
ask-relic-vp = How many VP is { $name } worth?
