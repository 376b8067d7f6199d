# The sheet studio, and the form for cards.

box-layouts = Sheet studio
box-effects = Card effects
layout-state = { $sheet } { $edition }: { $finished ->
    [1] ready to play
   *[0] not traced
}
layout-from-photo = Trace a photo
layout-blank = Draw on a blank page
layout-from-edition = Begin from { $edition }
layout-from-house = Begin from the house sheet
layout-continue = Go on with the draft
layout-discard = Delete the draft
layout-undelete = Bring the deleted draft back
layout-edit = Edit
layout-picture = Export as PNG or SVG
layout-house-picture = Export the house sheet
layout-withdraw = Take out of play
picture-title = Export a picture
picture-help = End the name in .png, or in .svg to print it at its real size.
picture-marked = Export this sheet
sheet-photo = Photo
setup-sheets = Sheets of seat { $number }

photo-title = Open a photo
photo-name = The photo
photo-reading = Reading the photo
photo-decoding = Decoding the photo
photo-scaling = Scaling it down
photo-straightening = Straightening the sheet
photo-help = Check that each ring is on a corner of the sheet, and that the arrow points to its top.
photo-corner = { $corner ->
   *[0] Top left
    [1] Top right
    [2] Bottom right
    [3] Bottom left
}
photo-turn = Turn
photo-cancel = Cancel
photo-straighten = Straighten
photo-crossed = The four corners must go round the sheet, without crossing.
problem-heic = This is a HEIC or another phone format. Export it as JPEG first, or set the camera to "Most compatible".
problem-not-a-photo = This is not a JPEG or PNG picture. Save it as one of those.
problem-photo-too-large = The photo is over { $megapixels } megapixels or 100 MB. Export a smaller copy.
problem-photo-damaged = The photo is damaged or cut short. Copy the file again from where it came.

studio-autosaved = The draft is saved as you go.
studio-canvas = The sheet being traced
studio-finish = Finish the sheet
studio-try = Try it
studio-trying = Trying the draft, with free resources
studio-back-to = Back to the studio
studio-photo = Photo
studio-jump = Go to it
studio-key = Type { $what } ({ $key })
studio-next-line = Next line
studio-back = Rub out
studio-delete = Delete
studio-name = Its name
studio-shape = Shape: row { $row }, column { $column }
key-gap = nothing there
key-start = the space that is scrapped from the start
key-node = an empty node
key-home = the home system
key-large = a large system
key-explored = explored from the start
key-indent = shift every other row the other way
key-rows = { $more ->
    [1] one more row
   *[other] one row fewer
}
key-columns = { $more ->
    [1] one more column
   *[other] one column fewer
}
key-ten = ten more
key-negate = negative

tool = { $tool ->
   *[Systems] Systems
    [Lanes] Hyperlanes
    [Wormholes] Wormholes
    [Planets] Planets
    [Docks] Space docks
    [Population] Population
    [Grid] Fit the grid
    [Cells] Fill the grid
    [Runs] Legend
    [Chart] Chart
    [GoodsCircles] Trade goods
    [VoteCircles] Votes
    [Sections] Sections
    [Units] Units
    [Wars] War rewards
    [Technologies] Technologies
    [Dice] Focus dice
}
help-tool = { $tool ->
   *[Systems] Click a system, then press its asset's key or button. Mark home (n), large systems (i) and those explored from the start (y). Drag one to move it.
    [Lanes] Drag through systems to join them, as many in one go as you like. Click a hyperlane to remove it.
    [Wormholes] Drag from a system to its wormhole.
    [Planets] Drag from a planet's top left icon to its bottom right one. Type each row's icons and then its asset, and last the assets under the columns. Type - where there is nothing; if the first row has no asset, press Enter after it.
    [Docks] Click a dock's planet icon. Type the resources of its other cost, and then its asset.
    [Population] Click the bottom space, and type each space's VP from there up.
    [Cells] Type the spaces in reading order, with Enter after each row: - for a gap, * for the scrapped space, and a capital specialty key for a dotted X. Click a space to retype it.
    [Runs] For each specialty in the legend: click it, and type the specialty, the number and the resource.
    [Chart] Click the chart's first icon. Type five lines, with Enter between them: the VP after each triangle, diamond and disc (0 for none); the +1 trade goods under each column; and the VP after each +1 vote but the first.
    [GoodsCircles] Click the first trade good circle, and type how many there are.
    [VoteCircles] Click the first vote circle, and type how many there are.
    [Sections] Check the lines against the sheet. A click moves the nearest one there.
    [Units] Click where a unit's first cost is printed, infantry first, and draw its shape below. If it is locked, type that specialty and Enter. Then type each copy's cost and VP. Infantry has no copies.
    [Wars] From the first war, type the left and the right reward. From the second war on, also type the VP lost on the left and on the right.
    [Technologies] Click the first research icon of each technology, the left one first. Type how many there are, and then its specialty.
    [Dice] Click the first of the three focus dice.
}
help-hex-grid = { $clicks ->
   *[0] Click the middle of the top row's first space, or where it would be.
    [1] Now click the space next to it. If the dots then miss every other row, press i.
    [2] To make it exact, click the middle of a space near the far corner.
}
help-war-grid = { $clicks ->
   *[0] Click the top left node.
    [1] Now click the node to its right.
    [2] Now click the bottom right node.
}
help-war-grid-size = { $rows } rows of { $columns } nodes. If the dots miss the nodes, press w or s for a row more or fewer, and d or a for a column. A click starts again.
help-nodes = Click a node that is not empty, and press its key: y for an anomaly, an asset, or - where there is no node.

## Cards

deck = { $deck ->
   *[0] Factions
    [1] Objectives
    [2] Agendas
    [3] Relics
    [4] Technologies
}
form-ability = Ability
form-condition = Condition
form-condition-of = { $of }, condition
form-effect = { $of }, effect
form-when = { $of }: when
form-asset = { $of }: which asset
form-cost = { $of }: cost
form-counts = { $of }: what is counted
form-number = { $of }: how many
form-what = { $of }: what
form-sheet = { $of }: which sheet
form-unit = { $of }: the unit's name
form-remove = Remove { $what }
form-add = Add: { $what }
form-add-effect = Add an effect
form-add-condition = Add a condition
form-any = Any one is enough
form-may = Optional
form-no-cost = No cost
form-costs = Costs a { $asset }
form-or-more = or more { $what }
form-star = A star beside Pass
form-no-star = No star beside Pass
form-star-unknown = Not known
form-note = Your own note, for what the form cannot say
form-keep = Keep the card
form-later-games = Games that start from now on use it.
trigger = { $trigger ->
   *[Now] At once
    [Always] Always
    [Claim] For each asset claimed
    [Build] When a unit is built
    [War] In each war
    [WarWon] For each war won
    [Production] At each production
    [Council] At each council
}
trigger-per-active = Once each round on { $sheet }
trigger-becomes-active = When { $sheet } becomes active
effect-kind = { $kind ->
   *[Claim] Claim assets
    [Lose] Cross out assets
    [Vp] Score VP
    [Resources] Free resources
    [TradeGoods] Free trade goods
    [Votes] Free votes
    [Strength] Strength
    [Mark] Free marks
    [OpenWormholes] Open the wormholes
    [MarkAnomalies] Cover anomalies
}
photo-searching = Looking the photo over
studio-fill = Find the assets
studio-fill-help = Enters the spots that were named in play, and whatever looks like those or like an asset that you have traced.
studio-fill-no-grid = Fit the grid first.
studio-filled = { $count ->
    [0] Nothing new was found. Trace one asset of each kind, and try again.
    *[other] Assets entered: { $count }. Check them against the photo.
    }
studio-undone = { $tool }: { $what ->
    [Systems] one of them is Mecatol Rex.
    [Docks] there are three.
    [Runs] it has two specialties.
    [Units] there are five types.
    [Technologies] there are two.
    *[other] trace all of it, within the sheet.
    }
studio-size-help = Drag a part by its ring. Drag its square onto its last printed piece to size it.
earlier-versions = Earlier versions
earlier-title = Earlier versions of { $sheet } { $edition }
earlier-help = Whatever one of these replaces is kept here in turn.
bring-back = Bring back
earlier-layout = The layout and its photo, until { $time }
earlier-photo = The clean photo and its spots, until { $time }
earlier-draft = The draft and its photo, until { $time }
earlier-brought-back = Brought back: { $what }
problem-stored-photo-damaged = The stored photo is damaged or cut short. Take it again under Photos in a game, or look under Earlier versions in My box.
earlier-spaces = { $what } · spaces: { $count }
earlier-spots = { $what } · spots: { $count }
