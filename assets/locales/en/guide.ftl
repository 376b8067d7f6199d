# The guided first game. In each lesson the first line is its title, and every other line a paragraph.

guide = Guide
guide-title = Guided first game
guide-help = Four rounds teach one sheet each, and the other rules come when they are needed. There are no objectives, and you can stop after stage III.
guide-count = { $nth } of { $count }
guide-next = Next
guide-back = Back
guide-done = Got it
guide-stop = Stop here and score
guide-go-on = Play on
guide-finish-setup = Deal the factions
guide-prepare-sheet = { $players ->
        [one] Take a Navigation sheet, side B up, and a marker.
       *[other] Give everyone a Navigation sheet, side B up, and a marker.
    } The other sheets come later.
guide-prepare-screen = Sheets are marked on screen, or on phones. Nothing needs to be laid out.
guide-prepare-events = Stack these events from the top: { $events }.
guide-prepare-rest = Stack the other events from stage V up, alternating the backs, with a blue stage II card on top.
guide-prepare-factions = { $players ->
        [one] Take one of these factions
       *[other] Deal each player one of these factions
    }: { $factions }.
guide-prepare-dotted = Resolve every asset with a dotted outline that you have circled so far.
guide-this-sheet = This round is played on { $sheet }.
guide-black-only = The coloured dice do not count yet.
log-settled = The rest of the game is set up.
refusal-no-objectives = The guided game has no objectives.

lesson-welcome =
    Build an empire
    { $players ->
        [one] You mark four sheets, and circle as many victory points (VP) as you can. You need 40 to beat the AI.
       *[other] Each of you marks four sheets, all at the same time. Whoever circles the most victory points (VP) wins.
    }
    You will meet one sheet in each of the first four rounds. Nothing that you choose there can ruin your game.
lesson-resources =
    Three resources
    Material, influence and research. { $players ->
        [one] Cards and dice hand them out.
       *[other] Cards and dice hand them out, and everyone gets the same ones.
    }
    You spend each one on a mark, right away.
lesson-on-screen =
    Marking on screen
    { $players ->
        [one] Your sheets open with the first card.
       *[other] Open your sheets with your number at the top, or on your phone.
    } Whatever you can mark glows: tap it.
    Undo takes back a slip.
lesson-round =
    A round has three steps
    Spend the card's resources. The dice are rolled. Spend the black dice.
    All of it goes on one sheet, your active sheet. This round, that is Navigation.
lesson-claim-system =
    Influence claims a system
    The systems on orange lines are explored already. Spend one influence to circle one, and the asset in it is yours.
    Claim a planet now: you will need it next round.
lesson-dice =
    Spend the black dice
    { $players ->
        [one] You get all three, whatever they show.
       *[other] Everyone gets all three, whatever they show.
    } Ignore the coloured dice for now.
    { $players ->
        [one] When you have finished, go on to the next event.
       *[other] When you have finished, put your marker down.
    }
lesson-explore =
    Material or research explores
    Draw along one dotted lane, from an explored system to the next. That system can then be claimed.
    Wormholes are closed for now.
lesson-unlock-planet =
    Expansion: unlock a planet
    This round, your active sheet is Expansion.
    Cross out a planet asset on Navigation to unlock any one planet here.
lesson-develop =
    Fill a row or a column
    Each resource crosses out a matching icon on an unlocked planet. A full row or column gives you the asset at its end.
    Space docks work the same way, and need no unlocking.
lesson-technology =
    Research unlocks technologies
    Each sheet has two. Cross out all of one's research icons, and its ability is yours. Gravity Drive, on Navigation, opens the wormholes.
    A specialty asset pays for one at a stroke, so those are worth collecting.
lesson-scrap =
    Industry: material scraps
    This round, your active sheet is Industry.
    Cross out a space beside any marked one. You lose its asset, but you reach further.
lesson-claim-space =
    Influence or research claims
    Circle a space beside a scrapped one: circles go next to crosses.
    Ignore the chart below the grid for now.
lesson-build =
    Warfare: build a unit
    This round, your active sheet is Warfare.
    Cross out a unit's whole cost to build it. Infantry cost any one resource.
lesson-deploy =
    Draw it on the grid
    Start at the orange line, or beside another unit. Turn the shape as you like, and keep off the anomalies.
    Cover an asset to claim it.
lesson-strength =
    Guard both sides
    Each covered node is 1 strength. { $players ->
        [one] The AI attacks the left half and the right half separately.
       *[other] The left half faces the player on your left, and the right half the one on your right.
    }
    A war is coming soon.
lesson-dashed =
    Dashed assets are kept
    Planets, specialties, focus, trade goods and votes wait until you spend them.
    You can spend them from any sheet, as you did with that first planet.
lesson-dotted =
    Dotted assets act at once
    On paper, resolve those that you have circled so far. A commodity or a councilor fills the Industry chart, and population the track on Expansion. A red arrow is 1 more strength on that side.
    On a pad or on screen, the app has counted them already.
lesson-factions =
    Your faction
    Its first ability is always yours. The second happens whenever you claim a faction asset, so resolve it now for any that you have.
lesson-focus =
    The coloured dice
    Spend a focus asset to unlock its die on your active sheet. From then on, that die is yours too whenever that sheet is active.
lesson-mecatol =
    Race to Mecatol Rex
    The towers are Mecatol Rex, far out on Navigation. The sooner you claim it, the more VP and votes you get. On paper, tap its panel here when you do.
    An hourglass is a relic: a secret card, which is worth VP too.
lesson-ai =
    The AI joins in
    From now on, the coloured dice also move the AI along its tracks. They set its strength and its votes, and it may reach Mecatol Rex before you.
lesson-choose =
    Now you choose
    Make any of your four sheets active, for the whole round. Two or three strong sheets can win a game.
    F1 has every rule.
lesson-war =
    War
    Your deployment line moves up. Your strength on each side is the covered nodes just below it.
    { $players ->
        [one] Beat the AI's number to claim a reward.
       *[other] Beat a neighbor's number to claim a reward.
    } Fall short, and you lose VP.
lesson-production =
    Production
    Each complete column of your Industry chart pays trade goods.
    A trade good is any one resource later on, or half a VP at the end.
lesson-council =
    Council
    You get one vote, and one more for each councilor. Put votes on Pass or Fail in secret, or save them for a later council.
    The side with more votes decides for everyone.
lesson-council-ai =
    Council
    You get one vote, and one more for each councilor. Cast more than the AI to get the good outcome, or save them and take the bad one.
lesson-stop =
    You have seen every rule
    That was stage III. Score now, or play the last two stages: about ten more rounds.
lesson-scoring =
    Count your points
    The circled VP on all four sheets count. Every two unspent trade goods are 1 more.
    { $players ->
        [one] With 40 or more, you have beaten the AI.
       *[other] The highest total wins, and unspent votes break a tie.
    }
learn-question = Is the printed game on the table?
learn-printed = Yes
learn-printed-help = You mark its sheets, and the app says what to do.
learn-screen = No
learn-screen-help = You mark the app's own sheets on screen. Nothing else is needed.
learn-together = Learn together with others
