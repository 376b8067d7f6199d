# The rules reference. In each topic the first line is its title, and every other line a rule.
# A line that starts with "?" is never shown. It has everyday questions that the rule above it answers, for the search.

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
    ? What is the goal of the game? How do you play? How do I win?
    A round is one event card, which everyone resolves at the same time. The deck has five stages. "A Throne for the Taking" is the last war, and ends the game.
    ? When does the game end? How many rounds are there, how long does it last? Do we take turns or play at the same time? What is the last card?
    You mark only your own sheets. You may look at the others' while all markers are down.
    ? Can I look at other players' sheets? Am I allowed to peek at what my neighbor has drawn? Is my board secret?
topic-resources =
    Resources
    Material, influence and research are what you mark sheets with. They come from event cards and dice, and cannot be saved for later.
    ? Can I keep leftover dice or resources for the next round? Do unused resources carry over, can I save or bank them for later?
    On Navigation and Industry, a legend says what each one does. Elsewhere, a resource crosses out an icon that matches it.
    ? What do the symbols on the dice do? Can one resource pay for an icon of another kind or colour?
    You must spend every resource that has a legal use.
    ? Do I have to use all my resources and every die? Can I skip one, or pass? What if I cannot use a result?
    Our ruling: on screen, the Speaker may move on all the same. The app says who has something left.
    ? Can the Speaker go on before everyone has finished?
topic-focus-dice =
    Focus dice
    All three are rolled in every strategy round. Each shows one kind of resource, once or twice.
    ? What are the coloured dice? What does a face with two icons mean?
    You get a focus die's result only on a sheet where you have unlocked it, by spending its focus asset while that sheet was active.
    ? How do I get more dice? When can I use the coloured dice? Does an unlocked red, blue or green die work on all my sheets or only one?
    A die counts in the very round that you unlock it, even after the roll.
    ? I just unlocked a coloured die: can I use it right away, this turn, after the dice were rolled?
topic-technologies =
    Technologies
    Each sheet has two. While the sheet is active, unlock one by crossing out all of its research icons, or by spending the specialty in its cost.
    ? How do I get or research a tech? Must I pay both the research and the specialty? Can I unlock a tech on a sheet that is not active?
    It works at once. "Per active" means once in each round in which its sheet is active.
    ? Can I use a tech in the round that I unlock it? How often can I use it? What does per active mean?
    When a card unlocks a technology for you, cross out whichever cost you like.
    ? What do I cross out for a free tech from a card?
topic-mecatol =
    Mecatol Rex
    Claim its system on Navigation to take the highest free slot of the Mecatol Rex sheet. You get that slot's votes at once, and its VP count on Navigation.
    ? What do I get for reaching Mecatol Rex? Is exploring it enough, or must I claim it? Can I still get there after somebody else?
    Players who arrive in the same step each fill a slot, and all get the best of those slots' rewards.
    ? Two of us reach Mecatol at the same time: who is first, who gets the points?
    You may keep quiet about it until the step ends. If you forget to declare it, it counts from when you do.
    ? When must I announce Mecatol? I forgot to say that I got there.
topic-objectives =
    Objectives
    Each sheet has one. Declare it when you meet its condition, and its VP count on that sheet.
    ? How do objective cards work? Where do I write an objective's points? Does its sheet have to be active?
    The first to complete it get the greater value, all of them if it was in the same step. The card then flips, and later players get the lesser value.
    ? Somebody already did the objective: can I still score it? We both completed it at the same time: who gets the higher points?
    You may wait with declaring until the step ends. A forgotten objective counts from when you declare it.
    ? I forgot to declare an objective that I finished earlier: is it too late?
    Our ruling: steps 1 and 3 of a round are different steps, and there is a last call before scoring. The Speaker can move a claim to the step in which it was announced.
    ? Are the card and the dice separate steps for an objective? Can I claim one at the very end?
topic-cards =
    Card effects
    A card beats the rules. An effect with "may" is optional; any other is resolved as far as it can be.
    ? A card contradicts the rulebook: which wins? Is an ability optional or mandatory? What if I cannot do all of it?
    "When it becomes active" comes before you spend anything.
    ? When does an ability trigger that says a sheet becomes active?
    "Any" lifts the usual limits on that choice, and means just one: resources for "any sheet" all go on the same sheet, active or not.
    ? What does any mean on a card? Can I split free resources between sheets?
    Free votes and free trade goods are neither circled nor crossed out.
    ? Do I circle free votes or free trade goods? Can I keep them?
topic-scoring =
    Scoring
    Add up the VP circled on each sheet, and that sheet's objective. Industry also gets 1 VP for every two unspent trade goods.
    ? How do we count points at the end of the game? What goes into the final score?
    The highest total wins. A tie goes to the most unspent votes, and after that the win is shared.
    ? Who wins if we have the same score? What is the tiebreaker when points are equal at the end?
    Our ruling: VP belong to the sheet that prints them. Mecatol Rex and relics count on Navigation, population on Expansion, and the chart on Industry. Warfare, and a total, may be negative.
    ? On which sheet do these points count? Can a score be negative, below zero?

topic-navigation =
    Navigation: exploring
    One material or research explores a system: draw along a hyperlane to it, from a system that is explored. That one need not be claimed.
    ? How do I move or draw a line on the map? Can I fly through a system without circling it? Which dice explore? Can I branch from anywhere?
    Your home system starts claimed, and the systems on orange lines start explored.
    ? Where do I start on the map? Are the first systems already explored?
    With Gravity Drive you may explore into one wormhole and out of any other. Each wormhole is used once.
    ? How do wormholes work? Do I need a tech for them? Can I use the same wormhole twice?
    Our ruling: a trip uses up both of its wormholes, so the app takes a hyperlane where there is one.
    ? Is the exit wormhole used up too?
topic-claiming-systems =
    Navigation: claiming
    One influence claims an explored system: circle it, and its asset is yours.
    ? How do I take the reward in a system? Do I get it just by exploring? Can I circle a system that I passed earlier, or have not reached?
    A system that a card has crossed out can no longer be claimed.
    ? Can I take a system that was crossed out?
topic-expansion =
    Expansion
    A planet is locked until you spend a planet asset on it. After that, each resource crosses out a matching icon on it.
    ? Why can I not mark this planet? How do I unlock a planet and start on it? Must I finish one before the next, or cross icons in order?
    A full row or column gives you the asset at its end. One icon may finish both.
    ? When do I get a planet's reward? One cross completes a row and a column: do I get both?
    A space dock gives its asset for one planet asset, or for all of its resource icons. When a card builds one, cross out either cost.
    ? How do I build a space dock? What does a dock cost, must it be unlocked?
    Neural Motivators counts a row or column by the asset printed there, even once that asset is crossed out.
    ? What does Neural Motivators count?
    The resource tracker on this sheet is only an aid to memory.
    ? What is the resource tracker for?
topic-industry =
    Industry: the grid
    One material scraps a space beside any marked space. Its asset is lost.
    ? How does scrapping work? Do I get the reward of a hex that I cross out? Can I scrap next to a circled space?
    One influence or research claims a space beside a scrapped one. A claimed neighbor is not enough.
    ? Which hex can I circle on Industry? Can I claim next to another circled space, or must it touch a cross?
    Two specialties can each be spent as several resources, as the legend shows. Spend those one after the other, with nothing in between.
    ? Can I spend a specialty for several scraps or claims on Industry?
    A space with a dotted X is scrapped only by the specialty on its tag, wherever it lies. An empty hex is no space at all.
    ? What is the dotted X on Industry? Can I mark an empty hex or a gap?
    A specialty's run of resources may be stopped early.
    ? Must I use all the resources of a specialty?
topic-chart =
    Industry: the chart
    Each commodity that you claim, on any sheet, crosses out the next icon in its row. Each councilor underlines the next "+1 vote".
    ? How does the chart at the bottom of Industry fill up? Does a commodity from another sheet count?
    Reach the VP in a row, and they are yours. Complete a column, and the "+1 trade good" under it is unlocked.
    ? How do I unlock more trade good income? What do I get for a full column of all three commodities?
    You can never claim more votes or trade goods than the sheet has circles for.
    ? Is there a limit, a maximum of trade goods or votes? What if I run out of circles?
    Our ruling: a spent vote or trade good still uses up its circle.
    ? Can I reuse the circle of a spent vote or trade good?
topic-building =
    Warfare: building
    Cross out a unit's cost in any order, over as many rounds as you like. You may have several under way.
    ? Must I pay for a ship all at once? Can I build a unit bit by bit over several turns, or start two?
    With its last icon the unit is built: claim its VP, and deploy it at once. If it fits nowhere, you still get the VP.
    ? Can I wait and place a finished ship later? What if there is no room and it does not fit?
    Infantry cost any one resource, and never run out. The two largest types are locked until you spend their specialty.
    ? What does infantry cost, and how many can I have? How do I unlock dreadnoughts, war suns and other big ships?
    A unit that a card deploys is not built. It needs no unlocking, and uses up none of your copies.
    ? Does a free unit from a card give points, or need unlocking?
topic-deploying =
    Warfare: deploying
    Draw the unit's shape on the nodes, turned or flipped as you like, wholly on the grid and above the deployment line.
    ? Can a unit be rotated? Can I turn, flip or mirror a ship's shape? Can I place below the line, in an old section, or off the edge?
    It must touch the first row above that line, or another unit. It cannot cover an anomaly or another unit.
    ? Where can I place a unit? Must ships touch each other? Can they overlap, or go over the red anomalies?
    Cover an asset, and you claim it. An anomaly that an ability lets you cover counts like any other node.
    ? How do I get the bonuses on the war grid?
    A unit may lie across sections. Fleet Logistics counts only units that are wholly inside one.
    ? Can a ship cross the middle line, or stick out into the next war's section? Does it count for both sides?

topic-strategy =
    Strategy events
    1. Choose your active sheet for the round, and spend the card's resources on it.
    ? When do I choose my sheet, before or after the roll? Can I pick the same sheet as last round? Does everyone use the same one?
    2. The Speaker rolls all six dice.
    ? Who rolls the dice, and how many? Can we reroll?
    3. Spend the black dice on the same sheet, and any focus dice that are unlocked there.
    ? Can I switch sheets after seeing the dice, or split them between two sheets? Does everyone get the three black dice?
    In steps 1 and 3 you may also spend assets from any of your sheets, even those that you have just claimed. Only the active sheet is marked with them.
    ? Can I use a bonus from another sheet? Can I spend an asset right after I got it, in the same turn?
topic-war =
    War events
    Move your deployment line up to the next dashed line. You fight both neighbors, each with the section on their side just below it.
    ? Who do I fight in a war? Which side counts against which neighbor? When does the deployment line move?
    Your strength is that section's marked nodes, plus bonuses. It is final once both are counted, and nothing carries over to the next war.
    ? How do I count my strength in a war? Do units from earlier wars still count in the next one?
    The stronger side circles the asset above its box, and the weaker the penalty below its own. In a tie, neither gets anything.
    ? What happens if I win or lose a war? What if my neighbor and I have the same strength, a tie in a war?
    An effect "in a war" can apply to each of the two.
    ? Does a war ability work against both neighbors?
topic-production =
    Production events
    Circle one trade good on Industry for each "+1 trade good" that you have unlocked in the chart.
    ? What do we do on a production card? How many trade goods do I get? How do I earn trade goods?
    There is one in each of stages II, III and IV.
    ? How many productions are there in a game?
topic-council =
    Council events
    Circle one vote for each unlocked "+1 vote". The first is unlocked from the start.
    ? How many votes do I get at a council? Do I get one with no councilors?
    The Speaker reads the agenda. In secret, put any of your votes on Pass or on Fail, or abstain. Reveal them from the Speaker's left.
    ? How does voting work? Do I have to vote, or can I abstain? Is it secret? Can I split my votes between pass and fail?
    Everyone resolves the outcome with more votes. In a tie one black die decides: material passes it. The votes that you cast are spent, whichever side won.
    ? What if the vote is tied? Do I get my votes back if my side loses? Does the agenda affect me if I voted against it or abstained?
    If an outcome gives a choice to whoever cast the most votes, tied players roll black dice for it.
    ? Two players cast the most votes: who chooses?
    Our ruling: no votes at all is a tie. In a roll-off, the one player who alone rolls influence chooses.
    ? What if nobody votes?

topic-assets =
    Assets
    You claim an asset by circling it.
    ? How do I get an asset or a bonus?
    A dotted outline means that it takes effect at once. It is not crossed out afterwards, unless a card lets you spend it.
    ? What is the difference between dotted and dashed circles? Which icons happen immediately?
    A dashed outline means that you keep it. Spend it in any strategy round, from any sheet, by crossing it out.
    ? Can I save a circled bonus for later? Must I use it now, or does it expire? When can I spend it?
topic-vp =
    Victory points
    Worth their number at the end of the game, on the sheet where they are circled.
    ? What is the number in a hexagon?
topic-planet =
    Planet
    Spend it while Expansion is active, to unlock a planet or to build a space dock.
    ? What do I do with the planet icon that I circled on Navigation?
topic-trade-good =
    Trade good
    Spend it in a strategy round as one resource of your choice. Every two that are left at the end are worth 1 VP.
    ? What are trade goods for, are they wild? Can I spend a trade good during a war or a council? How many in a round? Are leftover trade goods worth points at the end?
topic-vote =
    Vote
    Spend it at a council. Those that are left at the end break a tie.
    ? Can I keep unused votes for the next council? Are leftover votes worth points at the end?
topic-specialty =
    Specialties
    Propulsion, biotic, cybernetic and warfare. Each unlocks a technology that shows it.
    ? What are the coloured tech symbols for? What does a specialty do?
    On Warfare they unlock or pay for some units. On Industry they scrap a dotted X, or count as several resources.
    ? What else can I spend a specialty on?
topic-focus =
    Focus
    Spend it to unlock the matching focus die on your active sheet, for the rest of the game.
    ? How do I unlock a coloured die? Is it permanent? What does the die icon do?
topic-commodity =
    Commodities
    Cross out the next icon of that kind in the Industry chart, or the next two for a double one.
    ? What do I do when I circle a commodity? What is a double commodity?
    The app tells the three kinds apart by shape, or by the colours that you give them in My box.
    ? How does the app show the commodities' colours?
topic-councilor =
    Councilor
    Underline the next "+1 vote" in the Industry chart. It pays a vote at every later council.
    ? What does a councilor do? How do I get more votes?
topic-population =
    Population
    Circle the lowest free space of the population track on Expansion. Its VP are yours.
    ? What does the people icon do? How does population score?
topic-faction =
    Faction
    Resolve your faction's second ability, each time that you claim one. The first ability is yours from the start.
    ? When do I use my faction's power? What does the faction icon do? How often does it trigger?
topic-relic =
    Relic
    Draw a relic card, and write its VP beside the system. Unless it says to play it at once, keep it secret until you do. Each works one time.
    ? How do I get a relic, and when can I play it? Are relics secret, must I show mine? Can I use it again? Do I score it if I never use it?
topic-neighbor =
    Neighbor
    Adds 1 to your strength in every later war on the side that its arrow points to. Several add up.
    ? What does the red arrow do? Does the +1 strength last for every war, and does it stack?

topic-ai =
    The AI
    With one or two players, the back of the Mecatol Rex sheet plays too. It has six tracks, one for each face of the focus dice. Every roll crosses out the next icon on three of them.
    ? How does the bot work in a solo or two player game? What do I mark for the automa after a roll?
    When a goal track reaches a goal, the AI takes a Mecatol Rex slot or flips that objective. It scores nothing, and you tie with it if you get there in the same round.
    ? Can the bot take Mecatol or an objective before me? Does it score points?
    Once a goal track is full, its face counts as the one shown at its end.
    ? What if the bot's track is full?
    Medium starts with one icon crossed out on each goal track, and one in stages II and III of the strength track. Hard has two on each goal track, and one in those stages of both the strength and the vote track.
    ? How do I set up the difficulty, or make solo harder?
topic-ai-events =
    Wars and councils against the AI
    The AI is your neighbor on each side that has no player. Its strength is the number above its last cross in that stage. The rest of that section is then lined out.
    ? Who do I fight in a solo or two player war? How strong is the bot?
    At a council, one agenda gives its Pass, and another with the star on the other side gives its Fail. Cast votes for neither: if you cast more than the AI, you resolve the starred outcome, and otherwise the other.
    ? How does the council work in solo or with two players? What if I tie with the bot's votes?
    The AI casts its track's number, plus one black die: 0 for material, 1 for influence, 2 for research.
    ? How many votes does the bot have?
    Our ruling: a section with no cross is worth 0, and a full one passes its crosses on. Each player is judged alone.
    ? What if the bot has no cross in this stage?
topic-ranks =
    Winning against the AI
    A win takes 40 VP on Easy, 60 on Medium and 80 on Hard. With two players, only the higher score can win.
    ? How many points do I need to win solo, alone, or to beat the bot?
    A new title starts at 40, 60, 80, 100 and 120 VP. The best one on Easy is that at 80, and on Medium that at 100.
    ? What is a good score? Which rank did I get?
    On the house box, par is the best of 200 scores that a bot makes on your deal. Today's challenge is one deal for everybody on that date.
    ? What does par mean? What is the daily challenge?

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
    On a sheet, T: the next way in which a unit fits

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
rules-inscription = Inscription
rules-imperium = Imperium
