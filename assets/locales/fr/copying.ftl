
# Setting the box up, and the questions that ask for a component.

set-up-title = Configurer votre boîte
set-up-offer = Recopiez une fois les pistes imprimées, en trois minutes environ. Ensuite, un carnet ne demande plus que les PV des cartes.
set-up-start = Configurer
set-up-step = { $nth } sur { $count }
set-up-skip = Passer
question-later = Plus tard
ask-component = { $what } : qu'y a-t-il d'imprimé ?
component-colours = couleurs des commodités
component-goods = icônes de marchandise
component-wars = cases de guerre
component-mecatol = emplacements de Mecatol Rex
copy-colours = Touchez la couleur de chaque commodité du tableau Industrie. L'appli la dessine et la nomme ensuite ainsi.
copy-population = Les PV de chaque case, de bas en haut.
copy-councilors = Les PV juste après chaque « +1 vote » sauf le premier, ou 0. Comptez ensuite tous les cercles de vote.
copy-commodity = Pour chaque icône depuis la gauche, les PV juste après, ou 0.
copy-goods = Le nombre de « +1 marchandise » sous chaque colonne, ou 0. Comptez ensuite tous les cercles de marchandise.
copy-wars = Depuis la première guerre, à gauche puis à droite : l'avantage au-dessus de chaque case de force, et les PV perdus en dessous.
copy-mecatol = Les PV et les votes de chaque emplacement, depuis le haut. Ceux que votre table ne peut atteindre sont facultatifs.
copy-objective = La grande valeur de la carte, pour le premier à l'atteindre, puis la petite.
copy-suggested = Ce qui est prérempli est seulement probable : vérifiez.
copy-side-b = { $sheet } : tout comme la face B
row-colours = Couleurs
row-icons = Icônes
row-rewards = Récompenses
row-penalties = PV perdus
row-first = premier
row-later = ensuite
row-war = { $war } { $side ->
   *[0] gau.
    [1] dr.
}
row-space = { $row }, case { $place }
row-put = { $row } : mettre { $value }
row-rub = { $row } : retirer la dernière
row-empty = Tapez ou touchez toute la ligne.
row-unfinished = Remplissez chaque « ? », ou retirez-le si la ligne s'arrête là.
row-too-long = Il y a de la place pour { $count } au plus.
row-impossible = « { $word } » ne peut pas y être imprimé.
row-circles-missing = { $what } : combien y en a-t-il ?
row-same-colour = Chaque commodité doit avoir sa propre couleur.
ai-form-printed-cross = chaque stade commence par une croix imprimée
ai-form-printed-cross-short = La première icône de chaque stade est imprimée barrée

# The owner's words on a card.

note-add = Ajouter une ligne à { $card }
note-change = Modifier la ligne de { $card }
note-text = Son effet
note-help = Avec vos mots. La ligne apparaît partout où la carte est nommée, dans cette partie et les suivantes.
note-at-once = À jouer aussitôt
relic-name = Nommer la relique : { $card }
relic-name-one = Nommer une relique piochée
row-type = Tapez ou touchez
ai-form-printed-cross-help = Il est probable que la première icône de chaque stade soit imprimée barrée. Activez ceci si c'est le cas.
relic-reminder = N'oubliez pas de jouer votre relique.
question-answer = Répondre
relic-name-short = Nommer la relique
copy-relic = Les PV imprimés sur la carte, ou 0.
copy-example = Cherchez la partie éclairée. Pour cet exemple inventé, vous saisiriez { $row }.
copy-example-colours = Regardez les rangées éclairées. Si les triangles de votre fiche sont jaunes, touchez d'abord le jaune.
copy-example-wars = Regardez au-dessus et au-dessous de chaque case de force. Cette guerre inventée rapporte une planète et une marchandise, et coûte 1 PV de chaque côté.
copy-example-ai = Regardez le côté IA de la fiche Mecatol Rex. Sur ces pistes inventées, le premier stade est 1 2 4, et Mecatol Rex se trouve après 3 icônes sur 5.
