# The rules reference. In each topic the first line is its title, and every other line a paragraph.

rules = Rules
rules-hint = Rules (F1)
rules-search = Search the rules
rules-none = No topic has those words.
rules-show = Show the rule
rules-chapter = { $chapter ->
   *[0] The game
    [1] Sheets
    [2] Events
    [3] Assets
    [4] Solo and two players
    [5] This app
    [6] Twilight Imperium
}

topic-overview =
    How a game goes
    Each player builds an empire on four sheets, and the most victory points (VP) win.
    A round is one event card, which everyone resolves at the same time. The deck has five stages. "A Throne for the Taking" is the last war, and ends the game.
    You mark only your own sheets. You may look at the others' while all markers are down.
topic-resources =
    Resources
    Material, influence and research are what you mark sheets with. They come from event cards and dice, and cannot be saved for later.
    On Navigation and Industry, a legend says what each one does. Elsewhere, a resource crosses out an icon that matches it.
    You must spend every resource that has a legal use.
    Our ruling: on screen, the Speaker may move on all the same. The app says who has something left.
topic-focus-dice =
    Focus dice
    All three are rolled in every strategy round. Each shows one kind of resource, once or twice.
    You get a focus die's result only on a sheet where you have unlocked it, by spending its focus asset while that sheet was active.
    A die counts in the very round that you unlock it, even after the roll.
topic-technologies =
    Technologies
    Each sheet has two. While the sheet is active, unlock one by crossing out all of its research icons, or by spending the specialty in its cost.
    It works at once. "Per active" means once in each round in which its sheet is active.
    When a card unlocks a technology for you, cross out whichever cost you like.
topic-mecatol =
    Mecatol Rex
    Claim its system on Navigation to take the highest free slot of the Mecatol Rex sheet. You get that slot's votes at once, and its VP count on Navigation.
    Players who arrive in the same step each fill a slot, and all get the best of those slots' rewards.
    You may keep quiet about it until the step ends. If you forget to declare it, it counts from when you do.
topic-objectives =
    Objectives
    Each sheet has one. Declare it when you meet its condition, and its VP count on that sheet.
    The first to complete it get the greater value, all of them if it was in the same step. The card then flips, and later players get the lesser value.
    You may wait with declaring until the step ends. A forgotten objective counts from when you declare it.
    Our ruling: steps 1 and 3 of a round are different steps, and there is a last call before scoring. The Speaker can move a claim to the step in which it was announced.
topic-cards =
    Card effects
    A card beats the rules. An effect with "may" is optional; any other is resolved as far as it can be.
    "When it becomes active" comes before you spend anything.
    "Any" lifts the usual limits on that choice, and means just one: resources for "any sheet" all go on the same sheet, active or not.
    Free votes and free trade goods are neither circled nor crossed out.
topic-scoring =
    Scoring
    Add up the VP circled on each sheet, and that sheet's objective. Industry also gets 1 VP for every two unspent trade goods.
    The highest total wins. A tie goes to the most unspent votes, and after that the win is shared.
    Our ruling: VP belong to the sheet that prints them. Mecatol Rex and relics count on Navigation, population on Expansion, and the chart on Industry. Warfare, and a total, may be negative.

topic-navigation =
    Navigation: exploring
    One material or research explores a system: draw along a hyperlane to it, from a system that is explored. That one need not be claimed.
    Your home system starts claimed, and the systems on orange lines start explored.
    With Gravity Drive you may explore into one wormhole and out of any other. Each wormhole is used once.
    Our ruling: a trip uses up both of its wormholes, so the app takes a hyperlane where there is one.
topic-claiming-systems =
    Navigation: claiming
    One influence claims an explored system: circle it, and its asset is yours.
    A system that a card has crossed out can no longer be claimed.
topic-expansion =
    Expansion
    A planet is locked until you spend a planet asset on it. After that, each resource crosses out a matching icon on it.
    A full row or column gives you the asset at its end. One icon may finish both.
    A space dock gives its asset for one planet asset, or for all of its resource icons. When a card builds one, cross out either cost.
    Neural Motivators counts a row or column by the asset printed there, even once that asset is crossed out.
    The resource tracker on this sheet is only an aid to memory.
topic-industry =
    Industry: the grid
    One material scraps a space beside any marked space. Its asset is lost.
    One influence or research claims a space beside a scrapped one. A claimed neighbor is not enough.
    Two specialties can each be spent as several resources, as the legend shows. Spend those one after the other, with nothing in between.
    A space with a dotted X is scrapped only by the specialty on its tag, wherever it lies. An empty hex is no space at all.
    A specialty's run of resources may be stopped early.
topic-chart =
    Industry: the chart
    Each commodity that you claim, on any sheet, crosses out the next icon in its row. Each councilor underlines the next "+1 vote".
    Reach the VP in a row, and they are yours. Complete a column, and the "+1 trade good" under it is unlocked.
    You can never claim more votes or trade goods than the sheet has circles for.
    Our ruling: a spent vote or trade good still uses up its circle.
topic-building =
    Warfare: building
    Cross out a unit's cost in any order, over as many rounds as you like. You may have several under way.
    With its last icon the unit is built: claim its VP, and deploy it at once. If it fits nowhere, you still get the VP.
    Infantry cost any one resource, and never run out. The two largest types are locked until you spend their specialty.
    A unit that a card deploys is not built. It needs no unlocking, and uses up none of your copies.
topic-deploying =
    Warfare: deploying
    Draw the unit's shape on the nodes, turned or flipped as you like, wholly on the grid and above the deployment line.
    It must touch the first row above that line, or another unit. It cannot cover an anomaly or another unit.
    Cover an asset, and you claim it. An anomaly that an ability lets you cover counts like any other node.
    A unit may lie across sections. Fleet Logistics counts only units that are wholly inside one.

topic-strategy =
    Strategy events
    1. Choose your active sheet for the round, and spend the card's resources on it.
    2. The Speaker rolls all six dice.
    3. Spend the black dice on the same sheet, and any focus dice that are unlocked there.
    In steps 1 and 3 you may also spend assets from any of your sheets, even those that you have just claimed. Only the active sheet is marked with them.
topic-war =
    War events
    Move your deployment line up to the next dashed line. You fight both neighbors, each with the section on their side just below it.
    Your strength is that section's marked nodes, plus bonuses. It is final once both are counted, and nothing carries over to the next war.
    The stronger side circles the asset above its box, and the weaker the penalty below its own. In a tie, neither gets anything.
    An effect "in a war" can apply to each of the two.
topic-production =
    Production events
    Circle one trade good on Industry for each "+1 trade good" that you have unlocked in the chart.
    There is one in each of stages II, III and IV.
topic-council =
    Council events
    Circle one vote for each unlocked "+1 vote". The first is unlocked from the start.
    The Speaker reads the agenda. In secret, put any of your votes on Pass or on Fail, or abstain. Reveal them from the Speaker's left.
    Everyone resolves the outcome with more votes. In a tie one black die decides: material passes it. The votes that you cast are spent, whichever side won.
    If an outcome gives a choice to whoever cast the most votes, tied players roll black dice for it.
    Our ruling: no votes at all is a tie. In a roll-off, the one player who alone rolls influence chooses.

topic-assets =
    Assets
    You claim an asset by circling it.
    A dotted outline means that it takes effect at once. It is not crossed out afterwards, unless a card lets you spend it.
    A dashed outline means that you keep it. Spend it in any strategy round, from any sheet, by crossing it out.
topic-vp =
    Victory points
    Worth their number at the end of the game, on the sheet where they are circled.
topic-planet =
    Planet
    Spend it while Expansion is active, to unlock a planet or to build a space dock.
topic-trade-good =
    Trade good
    Spend it in a strategy round as one resource of your choice. Every two that are left at the end are worth 1 VP.
topic-vote =
    Vote
    Spend it at a council. Those that are left at the end break a tie.
topic-specialty =
    Specialties
    Propulsion, biotic, cybernetic and warfare. Each unlocks a technology that shows it.
    On Warfare they unlock or pay for some units. On Industry they scrap a dotted X, or count as several resources.
topic-focus =
    Focus
    Spend it to unlock the matching focus die on your active sheet, for the rest of the game.
topic-commodity =
    Commodities
    Cross out the next icon of that kind in the Industry chart, or the next two for a double one.
    The app tells the three kinds apart by shape, or by the colours that you give them in My box.
topic-councilor =
    Councilor
    Underline the next "+1 vote" in the Industry chart. It pays a vote at every later council.
topic-population =
    Population
    Circle the lowest free space of the population track on Expansion. Its VP are yours.
topic-faction =
    Faction
    Resolve your faction's second ability, each time that you claim one. The first ability is yours from the start.
topic-relic =
    Relic
    Draw a relic card, and write its VP beside the system. Unless it says to play it at once, keep it secret until you do. Each works one time.
topic-neighbor =
    Neighbor
    Adds 1 to your strength in every later war on the side that its arrow points to. Several add up.

topic-ai =
    The AI
    With one or two players, the back of the Mecatol Rex sheet plays too. It has six tracks, one for each face of the focus dice. Every roll crosses out the next icon on three of them.
    When a goal track reaches a goal, the AI takes a Mecatol Rex slot or flips that objective. It scores nothing, and you tie with it if you get there in the same round.
    Once a goal track is full, its face counts as the one shown at its end.
    Medium starts with one icon crossed out on each goal track, and one in stages II and III of the strength track. Hard has two on each goal track, and one in those stages of both the strength and the vote track.
topic-ai-events =
    Wars and councils against the AI
    The AI is your neighbor on each side that has no player. Its strength is the number above its last cross in that stage. The rest of that section is then lined out.
    At a council, one agenda gives its Pass, and another with the star on the other side gives its Fail. Cast votes for neither: if you cast more than the AI, you resolve the starred outcome, and otherwise the other.
    The AI casts its track's number, plus one black die: 0 for material, 1 for influence, 2 for research.
    Our ruling: a section with no cross is worth 0, and a full one passes its crosses on. Each player is judged alone.
topic-ranks =
    Winning against the AI
    A win takes 40 VP on Easy, 60 on Medium and 80 on Hard. With two players, only the higher score can win.
    A new title starts at 40, 60, 80, 100 and 120 VP. The best one on Easy is that at 80, and on Medium that at 100.

topic-mistakes =
    Mending mistakes
    Undo takes back the last thing done on this screen, and says what that is. A player's phone reaches back to the start of the step, or to a relic that it has seen.
    The Speaker can take back any number of steps. That never rerolls, and it warns of the entries that would go too.
    Tap an older entry to correct it alone. Wars and income stay as they were settled.
    For a card that the app does not know, use Adjust, or By hand on a sheet.
topic-box =
    My box and the house box
    The rulebook leaves out most printed values, and the app never guesses one. It asks once, and My box keeps the answer.
    The house box is the app's own set of sheets and cards, for playing with no cardboard. It is not the printed game.
topic-shortcuts =
    Keyboard shortcuts
    Space: the next step
    { $ctrl }+Z, { $ctrl }+Y: undo, redo
    F1: rules
    F11: full screen
    { $ctrl }+plus, { $ctrl }+minus: scale
    1 to 8, 0: a seat, the table
    Enter or Tab: the next field
    Up, Down: one more, one less
    Q, W, E, R: a sheet
    On a pad, the letter on an asset: claim it; with Shift, spend it or claim a double
    On a pad, V and a digit: VP
    On a sheet, A: all four
    On a sheet, N and Enter: the next legal cell, and mark it
    On a sheet, T and F: turn and flip a unit

# Searching ignores the fillers, and takes the words on one line of the synonyms for each other.

rules-fillers = a an and are at be can could do does during for how i if in is it many may me mean much my of on or s should the to what when where which who why with you
rules-synonyms =
    must have need
    all every
    rotate turn
    forgot forget forgotten
    points VP total score
    tie tied draw
    beat win
    reach arrive
    next beside adjacent
    twice once
    die dice
