# The names of the game's things.

list-and = { $first } and { $last }
decimal = { $whole }.{ $tenths }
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
ask-relic-vp = How many VP is { $name } worth?
ask-edition = Which side A number is on { $name }'s { $sheet } sheet?
ask-drawn-relic = { $name } draws a relic from the real deck. How many VP is it worth?

## Assets and tracks

depth-paper = Paper
depth-pad = Pad
depth-sheets = Sheets
specialty = { $specialty ->
   *[0] propulsion
    [1] biotic
    [2] cybernetic
    [3] warfare
}
commodity = { $commodity ->
   *[0] triangle
    [1] diamond
    [2] disc
}
asset-planet = planet
asset-trade-good = trade good
asset-vote = vote
asset-specialty = { $specialty } specialty
asset-focus = { $resource } focus
asset-commodity = { $commodity } commodity
asset-double-commodity = double { $commodity } commodity
asset-councilor = councilor
asset-population = population
asset-faction = faction asset
asset-relic = relic
asset-neighbor = { $side } neighbor
caption-double = 2 × { $commodity }
caption-faction = Faction
caption-cybernetic = Cybernetic
caption-mecatol = Mecatol
track-commodity = { $commodity } row
track-councilors = councilor row
track-population = population track

key-printed = { $spot } ({ $edition })
spot-length = Spaces in the { $track }
spot-vp = VP of space { $space } in the { $track }
spot-goods = Trade good icons under column { $column }
spot-goods-circles = Trade good circles
spot-vote-circles = Vote circles
spot-war-reward = Reward of war { $war }, { $side }
spot-war-penalty = VP lost in war { $war }, { $side }
source-rulebook = rulebook
source-community = community
source-owner = yours
colour = { $colour ->
   *[0] yellow
    [1] orange
    [2] red
    [3] pink
    [4] purple
    [5] blue
    [6] turquoise
    [7] green
    [8] grey
}
key-colour = Colour of the { $shape } commodity
