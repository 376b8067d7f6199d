# Model-written translation of ../en/sheets.ftl.

sheet-view = Voir { $sheet }
sheet-overview = Les quatre fiches
sheet-active = active
sheet-activate = Activer { $sheet }
sheet-pick = Votre première marque rend sa fiche active.
sheet-house = Fiche maison : pas le jeu imprimé
sheet-zoom-in = Agrandir (ou molette)
sheet-zoom-out = Réduire
sheet-points = Points
sheet-entries = Saisies
sheet-left = À dépenser
sheet-pay-with = Payer avec : { $pay }
sheet-pay-hint = { $pay }. Touchez pour ne marquer qu'avec cela.
sheet-no-use = Le reste n'a aucun usage permis.
sheet-stock = En réserve
sheet-by-hand = À la main
sheet-by-hand-help = Marquage libre, pour une carte inconnue de l'appli : toute case de toute fiche, sans coût. Touchez une marque pour l'effacer ; son avantage reste dans vos saisies tant que vous ne le rayez pas.
sheet-hand-unit = Déployer à la main : { $unit }
sheet-turn = Tourner l'unité, aussi d'un clic droit
sheet-take = Utiliser
sheet-leave = Passer
sheet-stop = Arrêter
sheet-use = Utiliser { $card }
sheet-strength = { $left } à gauche et { $right } à droite.
sheet-relics-in-hand = { $count ->
    [one] Jouer la relique
   *[other] Jouer une relique ({ $count })
}
faction-choose = Choisir une faction
sheet-open = Ouvrir { $sheet }
sheet-open-one = Ouvrez d'abord une fiche.
sheet-other-payment = Coût : { $price }. Touchez le paiement choisi pour le désélectionner.
sheet-ai-strength = L'IA a une force de { $strength }.
sheet-ai-votes = L'IA émettra de { $least } à { $most } votes.
sheet-enter-dice = Les dés sur la table

act-explore = Explorer
act-claim = Revendiquer
act-scrap = Détruire
act-cross = Barrer
act-deploy = Déployer
act-erase = Effacer
way-with = { $act } avec { $pay }
way-with-trade-good = { $act } avec une marchandise
price-any = une ressource au choix
price-effect = un effet

art-or = ou
art-explore = explore
art-claim = revendique
art-scrap = détruit
art-infantry = 1 ressource : touchez un nœud
art-trade-goods = Marchandises
art-votes = Votes

## Cells

cell = { $site } : { $what }{ $mark ->
   *[0] {""}
    [1] , case explorée
    [2] , case revendiquée
    [3] , case barrée
    [4] , case couverte
}
cell-home = système natal
cell-large = { $asset }, grand système
cell-empty = vide
cell-wormhole = trou de ver
cell-lock = à débloquer avec : { $price }
cell-cost = icône { $nth }, { $price }
cell-finished = fin
cell-breach = X en pointillé, { $asset }
cell-run = { $asset } valant { $count } { $resource }
cell-anomaly = anomalie

site-sheet = La fiche
site-dice = Dé Point Fort
site-technology = Technologie { $number }
site-system = Système { $id }
site-lane = Route { $number }
site-planet-column = { $name }, colonne { $column }
site-planet-row = { $name }, ligne { $row }
site-on-planet = { $name }, ligne { $row }, colonne { $column }
site-dock = Dock spatial { $number }
site-grid = Ligne { $row }, colonne { $column }
site-legend = Légende
site-chart = Tableau
site-wars = Sections de guerre

## Why a mark is forbidden

rule-not-there = Rien ne se marque ici. L'appli le fait pour vous le moment venu.
rule-marked = C'est déjà marqué.
rule-no-lane = On explore en suivant une route hyperspatiale depuis un système exploré.
rule-gravity-drive = Aucune route hyperspatiale n'y mène depuis un système exploré, et les trous de ver exigent le Propulseur Gravitationnel.
rule-no-wormhole-left = Il faut un trou de ver inutilisé près d'un système exploré. Chacun ne sert qu'une fois.
rule-not-explored = Il faut explorer un système avant de le revendiquer.
rule-crossed-out = Un système barré ne se revendique pas.
rule-planet-locked = Cette planète est bloquée. Débloquez-la d'abord avec un avantage Planète.
rule-unit-locked = Ce type d'unité est bloqué. Dépensez d'abord sa spécialité.
rule-complete = C'est déjà construit ou débloqué.
rule-scrap = Une case ne se détruit qu'à côté d'une case détruite ou revendiquée.
rule-claim-space = Une case ne se revendique qu'à côté d'une case détruite.
rule-breach = Un X en pointillé peut seulement être détruit, avec sa spécialité.
rule-wrong-shape = Toute la forme de l'unité doit tenir sur la grille.
rule-below-the-line = Toute l'unité doit se trouver au-dessus de la ligne de déploiement.
rule-anomaly = Une unité ne peut pas couvrir une anomalie.
rule-occupied = Une unité ne peut pas en couvrir une autre.
rule-detached = Une unité doit toucher la première rangée au-dessus de la ligne de déploiement, ou une autre unité.
rule-not-beside-a-unit = Cet effet déploie à côté d'une autre unité.
rule-not-built = Il faut d'abord construire cette unité.
rule-not-strategy = Ressources et avantages ne se dépensent que dans un round de stratégie.
rule-one-active-sheet = Seule la fiche active se marque, et elle le reste tout le round. Annulez pour en changer.
rule-resolve-first = Terminez d'abord l'effet en cours.
rule-not-the-effect = L'effet en cours ne permet pas cela.
rule-must-resolve = Cet effet est obligatoire : résolvez-en le plus possible.
rule-once-per-active = Cela sert une fois par round, quand sa fiche est active.
rule-cannot-pay = Coût : { $price }. Vous n'avez pas de quoi payer.

refusal-no-sheets = Cette place ne marque pas ses fiches à l'écran.
refusal-no-layout = Le mode Fiches exige un tracé de chaque fiche, et cette boîte n'en a pas pour { $sheet }. Tracez-la dans Ma boîte, ou choisissez la boîte maison.
refusal-black-dice-missing = Touchez d'abord les trois dés noirs : la fiche d'un joueur en a besoin.
refusal-faction-in-force = Les capacités de cette faction sont déjà en jeu. Annulez pour en choisir une autre.

## Faults in a layout or a card

fault-too-large = Une limite est dépassée : { $cells } cases par fiche, { $side } par ligne ou liste, 20 cases par piste, 8 sur 8 pour une unité.
fault-off-sheet = Cet élément sort des 230 sur 180 mm de la fiche, ou ses cases ont une taille impossible.
fault-unknown-code = Le code « { $code } » n'est pas permis ici.
fault-repeated-id = Cet identifiant ou ce nom sert deux fois.
fault-unknown-system = Aucun système n'a l'identifiant « { $id } ».
fault-unreachable = Cet élément est inaccessible depuis le départ.
fault-count = Il y en a { $found }, mais la fiche en demande { $expected }.
fault-homes = Il faut exactement un système natal, et il y en a ici { $found }.
fault-missing = Il reste quelque chose à y saisir.
fault-no-start = Aucune case n'est détruite au départ. Marquez-en une avec *.
fault-mecatol = Mecatol Rex est un système unique de la fiche Navigation, et ne figure nulle part ailleurs.
fault-nothing-to-mark = Il n'y a rien à y marquer.
fault-fits-nowhere = Sa forme ne tient nulle part sur la grille.
flaw-deck-too-large = Un paquet compte au plus { $max } cartes.
flaw-too-many-effects = Une carte a au plus { $max } capacités, une capacité { $max } effets, et un effet { $max } revendications.
flaw-wrong-trigger = Cet effet, ce coût ou cette condition ne va pas avec son déclencheur.
flaw-loop = Ses effets bouclent : ce qu'elle revendique la déclenche de nouveau.
rule-no-active-sheet = Cela se dépense sur la fiche active, et aucune ne l'est pour l'instant.
refusal-goal-not-met = Les fiches de ce joueur ne le remplissent pas. Il sera déclaré dès que ce sera le cas.
refusal-too-few-free-votes = Votes gratuits donnés par vos cartes : { $given }. Pour une carte que l'appli ne connaît pas, ajustez vos votes.
sheet-more = Plus
sheet-last-call = Jouez les reliques qui vous restent. L'appli déclare ce que vos fiches ont accompli.
sheet-stock-empty = Rien en réserve
site-technologies = Technologies
help-vp = Compte à la fin de la partie.
help-commodity = Remplit sa ligne du tableau Industrie, qui rapporte des PV. Les colonnes pleines donnent des marchandises à chaque production.
help-councilor = Un vote de plus à chaque conseil, et parfois des PV.
help-population = Monte la piste d'Expansion, dont les cases valent de plus en plus de PV.
help-relic = Une carte secrète qui vaut des PV, et qui se joue une fois.
help-specialty = Gardez-la, et dépensez-la là où figure son symbole : technologie, unité ou Industrie.
help-mecatol = Plus tôt vous le revendiquez, plus il rapporte de PV et de votes.
help-unit = Une fois construite, l'unité { $unit } va aussitôt sur la grille. Nœuds couverts : { $nodes }.
help-home = Votre système natal. L'exploration part d'ici.
help-system = Explorez-le par une route avec Matériaux ou Recherche, puis revendiquez-le avec une Influence.
help-wormhole = Avec le Propulseur Gravitationnel, vous entrez par un trou de ver et sortez par un autre.
help-die = À payer avec : { $price }. Vous aurez ce dé de couleur chaque fois que cette fiche sera active.
help-lock = À payer avec : { $price }. Les icônes ainsi débloquées pourront être barrées.
help-planet-icon = À barrer avec : { $price }. Une ligne ou colonne pleine donne l'avantage au bout.
help-either-cost = À barrer avec : { $price }. Payez toutes les ressources, ou bien le seul avantage.
help-unit-cost = À barrer avec : { $price }. La dernière icône de la ligne construit l'unité.
help-prize = C'est à vous dès que les icônes qui y mènent sont barrées.
help-start = Détruite dès le départ : vous pouvez revendiquer ou détruire à côté.
help-space = Revendiquez-la à côté d'une croix, avec Influence ou Recherche. Ou détruisez-la à côté de toute marque avec Matériaux, et perdez son avantage.
help-breach = Dépensez la spécialité de son étiquette pour la détruire à distance. Les cases voisines s'ouvrent alors.
help-run = Cette spécialité vaut { $count } × { $resource } sur cette fiche.
help-anomaly = Aucune unité ne couvre une anomalie, sauf si une carte le permet.
help-node = Couvert par une unité, il donne 1 de force de ce côté, pour la guerre de cette section. L'infanterie coûte une ressource au choix.
sheet-strengths = Gauche { $left } · Droite { $right }
