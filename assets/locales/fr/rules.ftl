# Model-written translation of ../en/rules.ftl.

rules = Règles
rules-hint = Règles (F1)
rules-search = Chercher dans les règles
rules-none = Aucun sujet ne contient ces mots.
rules-show = Voir la règle
rules-chapter = { $chapter ->
   *[0] Le jeu
    [1] Fiches
    [2] Événements
    [3] Avantages
    [4] Solo et deux joueurs
    [5] Cette appli
    [6] Twilight Imperium
}

topic-overview =
    Le cours d'une partie
    Chaque joueur bâtit un empire sur quatre fiches, et le plus haut total de points de victoire (PV) l'emporte.
    ? Quel est le but du jeu ? Comment on joue ? Comment gagner ?
    Un round, c'est une carte Événement, que tous résolvent en même temps. Le paquet compte cinq stades. « Un trône à prendre » est la dernière guerre, et clôt la partie.
    ? Quand finit la partie ? Combien de tours dure le jeu ? On joue chacun son tour ou en même temps ? Quelle est la dernière carte ?
    Vous ne marquez que vos fiches. Celles des autres se consultent tant que personne n'a son feutre en main.
    ? Puis-je regarder les fiches des autres joueurs ? A-t-on le droit de voir la feuille du voisin ?
topic-resources =
    Ressources
    Matériaux, Influence et Recherche servent à marquer les fiches. Ces ressources viennent des événements et des dés, et ne se gardent pas pour plus tard.
    ? Peut-on garder les dés ou les ressources en trop pour le tour suivant ? Les ressources non utilisées sont-elles perdues ou conservées pour plus tard ?
    Sur Navigation et Industrie, une légende donne l'effet de chacune. Ailleurs, une ressource barre une icône identique.
    ? À quoi servent les symboles des dés ? Une ressource peut-elle barrer une icône d'une autre couleur ?
    Toute ressource qui a un usage permis doit être dépensée.
    ? Suis-je obligé d'utiliser tous mes dés et toutes mes ressources ? Peut-on en ignorer une ou passer ? Et si je ne peux rien en faire ?
    Notre arbitrage : à l'écran, l'Orateur peut quand même passer à la suite. L'appli indique à qui il en reste.
    ? L'Orateur peut-il continuer avant que tout le monde ait fini ?
topic-focus-dice =
    Dés Point Fort
    On lance les trois à chaque round de stratégie. Chacun montre une sorte de ressource, en simple ou en double.
    ? C'est quoi les dés de couleur ? Que vaut une face avec deux symboles ?
    Un dé Point Fort ne vous sert que sur une fiche où vous l'avez débloqué, en dépensant son avantage Point Fort alors qu'elle était active.
    ? Comment avoir plus de dés ? Quand puis-je utiliser les dés de couleur ? Un dé rouge, bleu ou vert débloqué marche-t-il sur toutes mes fiches ou une seule ?
    Un dé compte dès le round où vous le débloquez, même après le lancer.
    ? Je viens de débloquer un dé de couleur : puis-je l'utiliser tout de suite, ce tour-ci, après le lancer ?
topic-technologies =
    Technologies
    Il y en a deux par fiche. Quand la fiche est active, débloquez-en une en barrant toutes ses icônes Recherche, ou en payant avec sa spécialité.
    ? Comment obtenir une techno ? Faut-il payer la recherche et la spécialité, ou l'un des deux ? Sur une fiche non active ?
    Elle agit aussitôt. « Une fois par activation » veut dire une fois dans chaque round où sa fiche est active.
    ? Une techno marche-t-elle tout de suite ? Combien de fois puis-je l'utiliser ? Que veut dire par activation ?
    Quand une carte vous débloque une technologie, barrez le coût de votre choix.
    ? Que barrer pour une techno gratuite donnée par une carte ?
topic-mecatol =
    Mecatol Rex
    Revendiquez son système sur Navigation pour prendre le plus haut emplacement libre de la fiche Mecatol Rex. Vous en recevez aussitôt les votes, et ses PV comptent sur Navigation.
    ? Que gagne-t-on en arrivant à Mecatol Rex ? Suffit-il de l'explorer ? Peut-on y aller après un autre joueur ?
    Les joueurs arrivés à la même étape prennent chacun un emplacement, et reçoivent tous la meilleure de ces récompenses.
    ? On arrive à deux en même temps à Mecatol : qui est premier, qui prend les points ?
    Vous pouvez vous taire jusqu'à la fin de l'étape. En cas d'oubli, c'est le moment de votre déclaration qui compte.
    ? Quand faut-il annoncer Mecatol ? J'ai oublié de dire que j'y étais.
topic-objectives =
    Objectifs
    Chaque fiche a le sien. Déclarez-le quand sa condition est remplie : ses PV comptent sur cette fiche.
    ? Comment marchent les cartes objectif ? Où noter les points d'un objectif ?
    La grande valeur va au premier qui l'atteint, ou à tous les premiers s'ils le font à la même étape. On retourne alors la carte, et les suivants ont la petite valeur.
    ? Quelqu'un a déjà rempli l'objectif : puis-je encore le marquer ? On le réussit à deux en même temps : qui a la grande valeur ?
    Votre déclaration peut attendre la fin de l'étape. Un objectif oublié compte à partir du moment où vous le déclarez.
    ? J'ai oublié de déclarer, d'annoncer un objectif rempli plus tôt : est-ce trop tard ?
    Notre arbitrage : les étapes 1 et 3 d'un round sont distinctes, et un dernier appel précède le décompte. L'Orateur peut replacer une déclaration à l'étape où elle a été annoncée.
    ? La carte et les dés sont-ils deux étapes pour un objectif ? Peut-on le déclarer à la toute fin ?
topic-cards =
    Effets de carte
    Une carte l'emporte sur les règles. « Vous pouvez » laisse le choix ; tout autre effet s'applique aussi loin que possible.
    ? Une carte contredit la règle : qui a raison ? Un effet est-il obligatoire ou facultatif ?
    « Quand elle devient active » passe avant toute dépense.
    ? Quand se déclenche une capacité à l'activation d'une fiche ?
    « N'importe quel » lève les limites habituelles de ce choix, et ne désigne qu'un élément : des ressources pour « n'importe quelle fiche » vont toutes sur la même, active ou non.
    ? Que veut dire n'importe quelle fiche ? Peut-on répartir des ressources gratuites ?
    Les votes et marchandises gratuits ne sont ni encerclés ni barrés.
    ? Faut-il encercler les votes ou marchandises gratuits ? Se gardent-ils ?
topic-scoring =
    Décompte
    Additionnez les PV encerclés de chaque fiche et son objectif. Industrie reçoit aussi 1 PV par paire de marchandises restantes.
    ? Comment compter les points à la fin de la partie ? Comment calculer le score final ?
    Le plus haut total gagne. Les votes restants départagent les ex æquo ; sinon, la victoire est partagée.
    ? Qui gagne si on a le même score ? Comment départager une égalité de points à la fin ?
    Notre arbitrage : les PV reviennent à la fiche où ils sont imprimés. Mecatol Rex et les reliques comptent sur Navigation, la population sur Expansion et le tableau sur Industrie. Le score d'Affrontement, comme le total, peut être négatif.
    ? Sur quelle fiche comptent ces points ? Un score peut-il être négatif ?

topic-navigation =
    Navigation : explorer
    Une ressource Matériaux ou Recherche explore un système : rejoignez-le par une route hyperspatiale, depuis un système exploré, revendiqué ou non.
    ? Comment avancer ou tracer une ligne sur la carte ? Peut-on traverser un système sans l'encercler ? Quels dés explorent ?
    D'entrée, votre système natal est revendiqué, et ceux des lignes orange sont explorés.
    ? D'où part-on sur la carte ? Les premiers systèmes sont-ils déjà explorés ?
    Avec le Propulseur Gravitationnel, vous pouvez entrer dans un trou de ver et ressortir par n'importe quel autre. Chacun ne sert qu'une fois.
    ? Comment marchent les trous de ver ? Faut-il une techno ? Peut-on reprendre le même deux fois ?
    Notre arbitrage : un voyage consomme ses deux trous de ver ; l'appli prend donc une route hyperspatiale s'il y en a une.
    ? Le trou de ver de sortie est-il consommé aussi ?
topic-claiming-systems =
    Navigation : revendiquer
    Une Influence revendique un système exploré : encerclez-le, et son avantage est à vous.
    ? Comment prendre le bonus d'un système ? Suffit-il de l'explorer ? Puis-je entourer un système traversé plus tôt ?
    Un système qu'une carte a barré ne se revendique plus.
    ? Peut-on prendre un système barré ?
topic-expansion =
    Expansion
    Une planète reste bloquée tant que vous n'y dépensez pas un avantage Planète. Ensuite, chaque ressource y barre une icône identique.
    ? Pourquoi je ne peux pas cocher cette planète ? Comment débloquer une planète et la développer ? Faut-il cocher dans l'ordre ?
    Une ligne ou colonne pleine donne l'avantage situé au bout. Une même icône peut achever les deux.
    ? Quand gagne-t-on le bonus d'une planète ? Une croix finit une ligne et une colonne : ai-je les deux ?
    Un dock spatial donne son avantage contre un avantage Planète, ou contre toutes ses icônes de ressource. Quand une carte en construit un, barrez l'un des deux coûts.
    ? Comment construire un dock spatial ? Que coûte un dock, faut-il le débloquer ?
    Pour les Motivateurs Neuronaux, seul compte l'avantage imprimé sur la ligne ou la colonne, qu'il soit barré ou non.
    ? Que comptent les Motivateurs Neuronaux ?
    Les pistes de ressources de cette fiche ne sont qu'un aide-mémoire.
    ? À quoi sert la piste de ressources ?
topic-industry =
    Industrie : la grille
    Une ressource Matériaux détruit une case voisine de toute case marquée. Son avantage est perdu.
    ? Comment détruire une case ? Gagne-t-on le bonus d'un hexagone barré ? Peut-on barrer à côté d'une case encerclée ?
    Une Influence ou une Recherche revendique une case voisine d'une case détruite. Une voisine revendiquée ne suffit pas.
    ? Quelle case puis-je entourer sur Industrie ? À côté d'une case déjà encerclée, ou faut-il toucher une croix ?
    Deux spécialités valent chacune plusieurs ressources, selon la légende. Dépensez celles-ci à la suite, sans rien intercaler.
    ? Une spécialité donne-t-elle plusieurs actions sur Industrie ?
    Une case au X en pointillé ne se détruit qu'avec la spécialité de son étiquette, où qu'elle soit. Un hexagone vide n'est pas une case.
    ? C'est quoi le X en pointillé sur Industrie ? Peut-on cocher une case vide ?
    On peut arrêter avant la fin la série de ressources d'une spécialité.
    ? Faut-il utiliser toutes les ressources d'une spécialité ?
topic-chart =
    Industrie : le tableau
    Chaque commodité revendiquée, sur toute fiche, barre l'icône suivante de sa ligne. Chaque conseiller souligne le « +1 vote » suivant.
    ? Comment remplir le tableau en bas d'Industrie ? Une commodité d'une autre fiche compte-t-elle ?
    Atteignez les PV d'une ligne, et ils sont à vous. Complétez une colonne, et son « +1 marchandise » est débloqué.
    ? Comment augmenter mon revenu de marchandises ? Que rapporte une colonne complète des trois commodités ?
    Vous ne revendiquez jamais plus de votes ou de marchandises que la fiche n'a de cercles.
    ? Y a-t-il une limite, un maximum de marchandises ou de votes ? Et s'il n'y a plus de cercles ?
    Notre arbitrage : même après la dépense, un vote ou une marchandise occupe son cercle.
    ? Peut-on réutiliser le cercle d'un vote dépensé ?
topic-building =
    Affrontement : construire
    Barrez le coût d'une unité dans l'ordre voulu, sur autant de rounds qu'il vous plaît. Plusieurs peuvent être en chantier.
    ? Faut-il payer un vaisseau en une fois ? Peut-on construire une unité sur plusieurs tours, ou en commencer deux ?
    La dernière icône achève l'unité : revendiquez ses PV et déployez-la aussitôt. Si elle ne tient nulle part, les PV vous restent.
    ? Peut-on attendre pour placer un vaisseau terminé ? Et s'il n'y a plus de place ?
    L'infanterie coûte une ressource au choix et ne s'épuise jamais. Les deux plus gros types se débloquent avec leur spécialité.
    ? Que coûte l'infanterie, y a-t-il une limite ? Comment débloquer les cuirassés, soleils de guerre et gros vaisseaux ?
    Une unité déployée par une carte n'est pas construite. Elle ne demande aucun déblocage et ne consomme aucun de vos exemplaires.
    ? Une unité gratuite d'une carte donne-t-elle des points ?
topic-deploying =
    Affrontement : déployer
    Dessinez la forme de l'unité sur les nœuds, tournée ou inversée à votre gré, tout entière dans la grille et au-dessus de la ligne de déploiement.
    ? Peut-on tourner une unité, pivoter ou retourner en miroir la forme d'un vaisseau ? Placer sous la ligne ou hors de la grille ?
    Elle doit toucher la première rangée au-dessus de cette ligne, ou une autre unité. Elle ne peut couvrir ni anomalie ni unité.
    ? Où placer une unité ? Les vaisseaux doivent-ils se toucher ? Peuvent-ils se chevaucher ou passer sur une anomalie rouge ?
    Couvrir un avantage le revendique. Une anomalie qu'une capacité vous permet de couvrir compte comme tout autre nœud.
    ? Comment prendre les bonus de la grille de guerre ?
    Une unité peut être à cheval sur des sections. La Logistique de Flotte ne compte que celles qui tiennent dans une seule.
    ? Un vaisseau peut-il traverser la ligne du milieu ou dépasser dans la section suivante ? Compte-t-il des deux côtés ?

topic-strategy =
    Événements Stratégie
    1. Décidez de votre fiche active pour le round, et jouez-y les ressources de la carte.
    ? Quand choisir sa fiche, avant ou après le lancer ? Peut-on reprendre la même feuille qu'au tour précédent ?
    2. Les six dés sont lancés par l'Orateur.
    ? Qui lance les dés, et combien ? Peut-on relancer ?
    3. Dépensez sur la même fiche les dés noirs, et les dés Point Fort qui y sont débloqués.
    ? Peut-on changer de fiche après avoir vu les dés, ou les répartir sur deux feuilles ? Tout le monde a-t-il les trois dés noirs ?
    Aux étapes 1 et 3, vous pouvez aussi dépenser des avantages de toutes vos fiches, même tout juste revendiqués. Ils ne marquent que la fiche active.
    ? Puis-je utiliser un bonus d'une autre fiche ? Dépenser un avantage aussitôt gagné, le même tour ?
topic-war =
    Événements Guerre
    Montez votre ligne de déploiement jusqu'aux tirets suivants. Vous affrontez vos deux voisins, chacun avec la section de son côté, juste sous la ligne.
    ? Contre qui se bat-on à la guerre ? Quel côté compte contre quel voisin ? Quand monte la ligne ?
    Votre force vaut les nœuds marqués de cette section, plus les bonus. Elle est définitive une fois les deux côtés comptés, et rien n'en reste pour la guerre suivante.
    ? Comment calculer ma force à la guerre ? Les unités des guerres précédentes comptent-elles encore ?
    Le plus fort encercle l'avantage au-dessus de sa case, le plus faible la pénalité sous la sienne. À égalité, personne ne reçoit rien.
    ? Que se passe-t-il si je gagne ou perds une guerre ? Et si on a la même force, égalité avec le voisin ?
    Un effet « pendant une guerre » peut s'appliquer à chacune des deux.
    ? Une capacité de guerre marche-t-elle contre les deux voisins ?
topic-production =
    Événements Production
    Sur Industrie, encerclez autant de marchandises que votre tableau a de « +1 marchandise » débloqués.
    ? Que fait-on à une carte production ? Combien de marchandises, de biens je reçois ?
    Les stades II, III et IV ont chacun leur production.
    ? Combien de productions y a-t-il dans une partie ?
topic-council =
    Événements Conseil
    Encerclez un vote par « +1 vote » débloqué. Le premier l'est dès le départ.
    ? Combien de votes, de voix je reçois au conseil ? Même sans conseiller ?
    L'Orateur lit le projet. En secret, misez autant de vos votes que vous voulez sur Approuvé ou sur Rejeté, ou abstenez-vous. Révélez-les en partant de la gauche de l'Orateur.
    ? Comment vote-t-on ? Est-on obligé de voter, peut-on s'abstenir ? Est-ce secret ? Peut-on partager ses voix entre pour et contre ?
    Tous résolvent l'issue majoritaire. À égalité, un dé noir tranche : Matériaux approuve le projet. Les votes émis sont dépensés, quel que soit le camp gagnant.
    ? Et en cas d'égalité au vote, autant de pour que de contre ? Récupère-t-on ses voix si on perd ? Le résultat s'applique-t-il à tous ?
    Quand une issue laisse un choix au plus gros votant, les ex æquo se départagent aux dés noirs.
    ? Deux joueurs ont mis le plus de voix : qui choisit ?
    Notre arbitrage : aucun vote, c'est une égalité. Au départage, le choix revient au joueur qui est seul à obtenir Influence.
    ? Et si personne ne vote ?

topic-assets =
    Avantages
    On revendique un avantage en l'encerclant.
    ? Comment obtenir un avantage, un bonus ?
    Un contour en pointillé signale un effet immédiat. L'avantage n'est pas barré ensuite, sauf si une carte permet de le dépenser.
    ? Quelle différence entre les cercles en pointillé et en tirets ? Quels bonus sont immédiats ?
    Un contour en tirets signale un avantage à garder. Barrez-le pour le dépenser, à tout round de stratégie et depuis toute fiche.
    ? Peut-on garder un bonus entouré pour plus tard ? Faut-il l'utiliser tout de suite ?
topic-vp =
    Points de victoire
    Ils comptent pour leur valeur en fin de partie, sur la fiche où ils sont encerclés.
    ? C'est quoi le nombre dans un hexagone ?
topic-planet =
    Planète
    À dépenser quand Expansion est active : une planète est débloquée, ou un dock spatial construit.
    ? À quoi sert l'icône planète entourée sur Navigation ?
topic-trade-good =
    Marchandise
    À dépenser dans un round de stratégie comme une ressource au choix. Chaque paire restante à la fin vaut 1 PV.
    ? À quoi servent les marchandises, les biens, sont-ils des jokers ? Peut-on dépenser une marchandise pendant une guerre ? Celles qui restent valent-elles des points à la fin ?
topic-vote =
    Vote
    À dépenser lors d'un conseil. Ceux qui restent à la fin départagent les ex æquo.
    ? Peut-on garder ses votes, ses voix pour le prochain conseil ? Ceux qui restent valent-ils des points ?
topic-specialty =
    Spécialités
    Propulsion, biotique, cybernétique et militaire. Chacune débloque une technologie où elle figure.
    ? À quoi servent les symboles de techno colorés, les spécialités ?
    Sur Affrontement, elles débloquent ou paient certaines unités. Sur Industrie, elles détruisent un X en pointillé, ou valent plusieurs ressources.
    ? Que faire d'autre d'une spécialité ?
topic-focus =
    Point Fort
    Dépensez-le, et le dé Point Fort assorti est débloqué sur votre fiche active jusqu'à la fin de la partie.
    ? Comment débloquer un dé de couleur ? Est-ce permanent ?
topic-commodity =
    Commodités
    Dans le tableau Industrie, barrez la prochaine icône de cette sorte, ou les deux prochaines pour une commodité double.
    ? Que faire quand j'entoure une commodité ? C'est quoi une commodité double ?
    L'appli distingue les trois sortes par leur forme, ou par les couleurs que vous leur donnez dans Ma boîte.
    ? Comment l'appli montre-t-elle la couleur des commodités ?
topic-councilor =
    Conseiller
    Soulignez le prochain « +1 vote » du tableau Industrie. Il rapporte un vote à chaque conseil à venir.
    ? Que fait un conseiller ? Comment avoir plus de voix ?
topic-population =
    Population
    Sur Expansion, encerclez la plus basse case libre de la piste Population. Ses PV sont à vous.
    ? Que fait l'icône des habitants ? Que rapporte la population ?
topic-faction =
    Faction
    Chaque avantage Faction revendiqué déclenche la seconde capacité de votre faction. La première vous est acquise d'emblée.
    ? Quand utiliser le pouvoir de ma faction ? Que fait l'icône de faction ? Combien de fois ?
topic-relic =
    Relique
    Piochez une relique et notez ses PV à côté du système. Sauf si elle se joue aussitôt, cachez-la jusqu'au moment de la jouer. Chacune ne sert qu'une fois.
    ? Comment obtenir une relique et quand la jouer ? Les reliques sont-elles secrètes, faut-il la montrer ? Peut-on la réutiliser ?
topic-neighbor =
    Voisin
    Donne +1 en force dans toutes les guerres à venir, du côté de sa flèche. Ces bonus se cumulent.
    ? Que fait la flèche rouge ? Le +1 de force vaut-il pour toutes les guerres ?

topic-ai =
    L'IA
    À un ou deux joueurs, le dos de la fiche Mecatol Rex joue aussi. Il porte six pistes, une par face des dés Point Fort. Chaque lancer barre l'icône suivante sur trois d'entre elles.
    ? Comment marche le bot en solo ou à deux joueurs ? Que cocher pour l'automa après un lancer ?
    Quand une piste But atteint un but, l'IA prend un emplacement de Mecatol Rex ou retourne cet objectif. Elle ne gagne aucun point, et vous êtes à égalité avec elle si vous y parvenez au même round.
    ? Le bot peut-il prendre Mecatol ou un objectif avant moi ? Marque-t-il des points ?
    Une fois une piste But pleine, sa face compte comme celle qui figure au bout.
    ? Et si la piste du bot est pleine ?
    En Intermédiaire, on commence avec une icône barrée sur chaque piste But, et une aux stades II et III de la piste de force. En Difficile, il y en a deux par piste But, et une à ces stades sur les pistes de force et de votes.
    ? Comment régler la difficulté, rendre le solo plus dur ?
topic-ai-events =
    Guerres et conseils contre l'IA
    L'IA est votre voisine de chaque côté sans joueur. Sa force se lit au-dessus de sa dernière croix de ce stade. On raye ensuite le reste de la section.
    ? Contre qui fait-on la guerre en solo ou à deux ? Quelle est la force du bot ?
    Au conseil, un projet fournit son issue Approuvé, et un autre, dont l'étoile est du côté opposé, son issue Rejeté. Vos votes ne visent aucune des deux : si vous en émettez plus que l'IA, vous résolvez l'issue étoilée, sinon l'autre.
    ? Comment marche le conseil, le vote en solo ou à deux ? Et à égalité avec le bot ?
    L'IA émet le nombre de sa piste, plus un dé noir : 0 pour Matériaux, 1 pour Influence, 2 pour Recherche.
    ? Combien de voix a le bot ?
    Notre arbitrage : une section sans croix vaut 0, et une section pleine passe ses croix à la suivante. Chaque joueur est jugé séparément.
    ? Et si le bot n'a aucune croix à ce stade ?
topic-ranks =
    Gagner contre l'IA
    Pour gagner, il faut 40 PV en Facile, 60 en Intermédiaire et 80 en Difficile. À deux, seul le meilleur score peut gagner.
    ? Combien de points faut-il pour gagner en solo, seul contre le bot ?
    Un nouveau titre s'obtient à 40, 60, 80, 100 et 120 PV. Le meilleur est celui de 80 en Facile, et celui de 100 en Intermédiaire.
    ? C'est quoi un bon score ? Quel est mon rang ?
    Avec la boîte maison, le par est le meilleur de 200 scores qu'un robot fait sur votre donne. Le défi du jour est une même donne pour tout le monde à cette date.
    ? Qu'est-ce que le défi quotidien ?

topic-mistakes =
    Corriger une erreur
    Annuler reprend la dernière action faite sur cet écran, et dit laquelle. Le téléphone d'un joueur ne remonte pas au-delà du début de l'étape ni d'une relique vue.
    L'Orateur peut reprendre autant d'étapes qu'il veut. Les dés ne sont jamais relancés, et l'appli signale les saisies qui partiraient aussi.
    Touchez une ancienne saisie pour ne corriger qu'elle. Les guerres et les revenus restent tels qu'ils ont été réglés.
    Pour une carte inconnue de l'appli, utilisez « Ajuster », ou « À la main » sur une fiche.
topic-box =
    Ma boîte et la boîte maison
    Le livret omet la plupart des valeurs imprimées, et l'appli n'en devine aucune. Elle demande une fois, et Ma boîte garde la réponse.
    La boîte maison réunit les fiches et cartes propres à l'appli, pour jouer sans matériel. Ce n'est pas le jeu imprimé.
topic-shortcuts =
    Raccourcis clavier
    Espace : étape suivante
    { $ctrl }+Z, { $ctrl }+Y : annuler, rétablir
    F1 : règles
    F11 : plein écran
    { $ctrl }+plus, { $ctrl }+moins : échelle
    1 à 8, 0 : une place, la table
    Entrée ou Tab : champ suivant
    Haut, Bas : un de plus, un de moins
    Q, W, E, R : une fiche
    Sur un carnet, la lettre d'un avantage : le revendiquer ; avec Maj, le dépenser ou revendiquer un double
    Sur un carnet, V et un chiffre : PV
    Sur une fiche, A : les quatre
    Sur une fiche, N et Entrée : case permise suivante, et la marquer
    Sur une fiche, T : la position suivante d'une unité

# Searching ignores the fillers, and takes the words on one line of the synonyms for each other.

rules-fillers = à ai au aux c ce combien comment d dans de des du elle elles en est et il ils j je l la le les m ma mes mon on ou par pendant peut peux pour puis qu quand que quel quelle qui quoi se si sont sur un une y
rules-synonyms =
    dois doit faut obligé
    tout toute toutes tous
    pivoter tourner
    points PV total score
    égalité æquo
rules-inscription = Inscription
rules-imperium = Imperium
