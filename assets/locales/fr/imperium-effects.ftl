# Ce que font les cartes et les capacités de Twilight Imperium, dans nos propres mots.

ti-primary = { $card ->
    [1] Gagnez 3 pions, et achetez-en d'autres pour 3 d'influence chacun.
    [2] Fermez aux rivaux un système à vous, sauf celui de Mecatol. Redressez 2 planètes.
    [3] Nommez un autre Orateur, piochez 2 cartes Action et triez les 2 prochains projets.
    [4] Bâtissez un dock ou un SDP sur une de vos planètes, puis un autre SDP.
    [5] Gagnez 3 marchandises, rechargez vos commodités et choisissez qui suit gratuitement.
    [6] Retirez un de vos pions du plateau, gagnez un pion et réorganisez vos réserves.
    [7] Recherchez une technologie gratuitement, et une seconde pour 6 ressources.
   *[8] Validez un objectif public. Gagnez un point avec Mecatol Rex, sinon piochez un secret.
}
ti-primary-diplomacy-base = Fermez aux rivaux un système à vous, sauf celui de Mecatol. Redressez-y vos planètes.
ti-secondary = { $card ->
    [1] Qui suit ne dépense pas de pion, et en achète pour 3 d'influence chacun.
    [2] Qui suit dépense un pion de stratégie pour redresser 2 planètes.
    [3] Qui suit dépense un pion de stratégie pour piocher 2 cartes Action.
    [4] Qui suit pose un pion de stratégie dans un système, et y bâtit un dock ou un SDP sur sa planète.
    [5] Qui suit dépense un pion de stratégie pour recharger ses commodités.
    [6] Qui suit dépense un pion de stratégie pour produire à un dock de son système natal.
    [7] Qui suit dépense un pion de stratégie et 4 ressources pour en rechercher une.
   *[8] Qui suit dépense un pion de stratégie pour piocher un objectif secret.
}
ti-agenda-passed = { $card ->
    [anti-intellectual-revolution] Qui recherche détruit ensuite un de ses vaisseaux, hors chasseurs.
    [archived-secret] Le joueur élu pioche un objectif secret.
    [arms-reduction] Chacun détruit ce qu'il a au-delà de 2 cuirassés et 4 croiseurs.
    [classified-document-leaks] Le secret élu devient un objectif public. Si aucun n'est validé, piochez un autre projet.
    [colonial-redistribution] Toute unité sur la planète est détruite. Son maître désigne un joueur dernier aux points, qui peut y poser une infanterie.
    [committee-formation] Son détenteur peut la défausser avant l'élection d'un joueur, et le désigne alors sans vote.
    [compensated-disarmament] Les forces terrestres de la planète sont détruites, et son maître gagne une marchandise pour chacune.
    [conventions-of-war] Les planètes culturelles ne peuvent pas être bombardées.
    [core-mining] La planète a 2 ressources de plus, et perd aussitôt une infanterie.
    [demilitarized-zone] Toute unité sur la planète est détruite, et aucune ne peut y débarquer, y être produite ou posée.
    [economic-equality] Chacun a exactement 5 marchandises.
    [enforced-travel-ban] Les vaisseaux ne passent plus par les trous de ver alpha et bêta.
    [executive-sanctions] Personne n'a plus de 3 cartes Action.
    [fleet-regulations] Une réserve de flotte a 4 pions au plus.
    [holy-planet-of-ixth] La planète vaut un point à qui la tient, et rien ne peut y être produit.
    [homeland-defense-act] Vos planètes peuvent porter autant de SDP que vous voulez.
    [imperial-arbiter] Son détenteur peut la défausser en fin de phase de stratégie, pour échanger une carte Stratégie avec un rival.
    [incentive-program] Un objectif de niveau I supplémentaire est révélé.
    [ixthian-artifact] L'Orateur lance un dé. Sur 6 ou plus, chacun peut rechercher deux fois. Sinon toute unité du système de Mecatol est détruite, et chacun en perd 3 dans chaque système voisin.
    [judicial-abolishment] La loi élue est abrogée. Sans loi en vigueur, piochez un autre projet.
    [minister-of-commerce] Quand son détenteur recharge ses commodités, il gagne une marchandise par voisin.
    [minister-of-exploration] Son détenteur gagne une marchandise par planète qu'il prend.
    [minister-of-industry] Quand son détenteur bâtit un dock, ses unités de ce système peuvent produire.
    [minister-of-peace] Quand un joueur active un système où un autre a des unités, son détenteur peut la défausser pour finir ce tour.
    [minister-of-policy] Son détenteur pioche une carte Action à la fin de chaque phase de statut.
    [minister-of-sciences] Son détenteur ne paie aucune ressource pour rechercher avec la carte Technology.
    [minister-of-war] Après une action, son détenteur peut la défausser pour retirer un pion du plateau et rejouer.
    [miscount-disclosed] La loi élue est remise au vote. Sans loi en vigueur, piochez un autre projet.
    [mutiny] Qui a voté Pour gagne un point.
    [new-constitution] Toutes les lois sont abrogées, et chacun commence le round suivant avec ses planètes natales épuisées. Sans loi en vigueur, piochez un autre projet.
    [prophecy-of-ixth] Les chasseurs de son détenteur ont +1 au combat. Elle est défaussée s'il produit moins de 2 chasseurs.
    [public-execution] Le joueur élu défausse ses cartes Action et ne vote plus de la phase. S'il est Orateur, ce rôle passe à sa gauche.
    [publicize-weapon-schematics] Dès qu'un joueur a une technologie de soleil de guerre, elles n'ont plus de prérequis. Les soleils de guerre n'encaissent plus.
    [regulated-conscription] Chasseurs et infanteries coûtent 1 l'unité, et non 1 les deux.
    [representative-government] Les planètes ne donnent plus de voix, et chacun en a une par projet. Avec l'extension, rien ne s'y ajoute.
    [research-team-biotic] Le maître de la planète peut épuiser cette carte pour ignorer un prérequis biotique.
    [research-team-cybernetic] Le maître de la planète peut épuiser cette carte pour ignorer un prérequis cybernétique.
    [research-team-propulsion] Le maître de la planète peut épuiser cette carte pour ignorer un prérequis de propulsion.
    [research-team-warfare] Le maître de la planète peut épuiser cette carte pour ignorer un prérequis de guerre.
    [seed-of-an-empire] Qui a le plus de points en gagne un.
    [senate-sanctuary] La planète a 2 d'influence de plus.
    [shard-of-the-throne] Elle vaut un point à son détenteur, et passe à qui le bat au combat.
    [shared-research] Tous les vaisseaux peuvent traverser les nébuleuses.
    [swords-to-plowshares] Chacun détruit la moitié de son infanterie par planète, arrondie au supérieur, et gagne une marchandise pour chacune.
    [terraforming-initiative] La planète a 1 ressource et 1 d'influence de plus.
    [the-crown-of-emphidia] Elle vaut un point à son détenteur, et passe à qui prend une planète de son système natal.
    [the-crown-of-thalnos] Son détenteur peut relancer ses dés de combat. Une unité dont la relance ne touche pas est détruite.
    [unconventional-measures] Qui a voté Pour pioche 2 cartes Action.
    [wormhole-reconstruction] Tous les systèmes à trou de ver alpha ou bêta sont adjacents entre eux.
    [wormhole-research] Qui a un vaisseau à un trou de ver peut rechercher. Puis tout vaisseau à un trou de ver alpha ou bêta est détruit.
    [armed-forces-standardization] Les réserves du joueur élu passent à 3 en tactique, 3 en flotte et 2 en stratégie.
    [articles-of-war] Les mécas perdent toute capacité imprimée, sauf celle d'encaisser.
    [checks-and-balances] Chaque carte Stratégie choisie va à un rival à qui il en manque une, s'il y en a.
    [clandestine-operations] Chacun perd 2 pions, dans les réserves de son choix.
    [covert-legislation] L'Orateur pioche le projet suivant en secret et n'en dit que les issues. On vote sur celles-ci.
    [galactic-crisis-pact] Chacun peut utiliser la capacité secondaire de la carte élue sans dépenser de pion.
    [minister-of-antiques] Le joueur élu gagne une relique.
    [nexus-sovereignty] Les vaisseaux ne passent plus par les trous de ver alpha et bêta du nexus.
    [political-censure] Son détenteur a un point tant qu'il la garde, et ne peut pas jouer de cartes Action.
    [rearmament-agreement] Chacun pose un méca sur une planète de son système natal.
    [research-grant-reallocation] Le joueur élu gagne la technologie de son choix, et perd un pion de flotte par prérequis de celle-ci.
    [search-warrant] Le joueur élu pioche 2 objectifs secrets, et garde tous les siens face visible.
   *[other] { "" }
}
ti-agenda-against = { $card ->
    [anti-intellectual-revolution] Au début du round suivant, chacun épuise une planète par technologie qu'il a.
    [arms-reduction] Le round suivant commence avec toutes les planètes à spécialité épuisées.
    [conventions-of-war] Qui a voté Contre défausse toutes ses cartes Action.
    [economic-equality] Chacun perd toutes ses marchandises.
    [enforced-travel-ban] Tout SDP à un trou de ver ou à côté est détruit.
    [executive-sanctions] Chacun défausse une carte Action au hasard.
    [fleet-regulations] Chacun gagne un pion de flotte.
    [homeland-defense-act] Chacun détruit un de ses SDP.
    [incentive-program] Un objectif de niveau II supplémentaire est révélé.
    [ixthian-artifact] Rien ne se passe.
    [new-constitution] Rien ne se passe.
    [regulated-conscription] Rien ne se passe.
    [mutiny] Qui a voté Pour perd un point.
    [publicize-weapon-schematics] Qui a une technologie de soleil de guerre défausse toutes ses cartes Action.
    [representative-government] Qui a voté Contre commence le round suivant avec ses planètes culturelles épuisées.
    [seed-of-an-empire] Qui a le moins de points en gagne un.
    [shared-research] Chacun pose un pion de ses renforts dans son système natal.
    [swords-to-plowshares] Chacun pose une infanterie sur chacune de ses planètes.
    [unconventional-measures] Qui a voté Pour défausse toutes ses cartes Action.
    [wormhole-reconstruction] Chacun pose un pion de ses renforts à chaque trou de ver où il a un vaisseau.
    [wormhole-research] Qui a voté Contre perd un pion, dans la réserve de son choix.
    [articles-of-war] Qui a voté Pour gagne 3 marchandises.
    [checks-and-balances] Après cette phase, chacun ne redresse que 3 planètes.
    [clandestine-operations] Chacun perd un pion de flotte.
    [nexus-sovereignty] Le système de Mecatol reçoit un trou de ver gamma.
    [rearmament-agreement] Chaque méca est remplacé par une infanterie.
   *[other] { "" }
}
ti-technology-does = { $card ->
    [neural-motivator] Piochez 2 cartes Action en phase de statut.
    [psychoarchaeology] Vos spécialités comptent sans épuiser leur planète. En phase d'action, épuisez-en une pour une marchandise.
    [bio-stims] Après votre tour, épuisez-la pour redresser une planète à spécialité ou une autre technologie.
    [dacxive-animators] Après un combat terrestre gagné, ajoutez-y une infanterie.
    [hyper-metabolism] Gagnez 3 pions en phase de statut.
    [x-89-bacterial-weapon] En action, épuisez-la pour détruire toute l'infanterie d'une planète que votre vaisseau peut bombarder. Les codex la révisent.
    [antimass-deflectors] Vos vaisseaux entrent dans les champs d'astéroïdes et les traversent. Les canons spatiaux ont −1 contre vous.
    [dark-energy-tap] Après une action tactique, explorez un pion Frontière où vous avez un vaisseau. Vous pouvez battre en retraite vers tout système voisin sans unité rivale.
    [gravity-drive] À chaque action tactique, un vaisseau a +1 en mouvement.
    [sling-relay] En action, épuisez-la pour produire un vaisseau à l'un de vos docks.
    [fleet-logistics] Faites 2 actions à chacun de vos tours.
    [light-wave-deflector] Vos vaisseaux traversent ceux des rivaux.
    [sarween-tools] Chaque production coûte 1 de moins.
    [scanlink-drone-network] Quand vous activez un système, explorez-y une planète où vous avez une unité.
    [graviton-laser-system] Épuisez-la avant le tir de vos canons spatiaux : leurs touches vont d'abord aux vaisseaux hors chasseurs.
    [predictive-intelligence] Après votre tour, épuisez-la pour réorganiser vos réserves. Elle ajoute 3 voix, et s'épuise si votre issue perd.
    [transit-diodes] Au début de votre tour, épuisez-la pour déplacer jusqu'à 4 forces terrestres vers vos planètes.
    [integrated-economy] Après la prise d'une planète, produisez-y pour ses ressources au plus.
    [ai-development-algorithm] Épuisez-la pour ignorer un prérequis d'une amélioration, ou pour ôter 1 à une production par amélioration possédée.
    [plasma-scoring] Lancez un dé de plus à chaque bombardement ou tir de canon spatial.
    [magen-defense-grid] Sous un bouclier planétaire, épuisez-la : l'ennemi ne lance aucun dé pendant un round de combat terrestre. Les codex la révisent.
    [self-assembly-routines] Après une production, épuisez-la pour poser un méca dans ce système. Gagnez une marchandise quand votre méca est détruit.
    [duranium-armor] À chaque round de combat, réparez une unité endommagée avant ce round.
    [assault-cannon] Si vous commencez un combat spatial avec 3 vaisseaux hors chasseurs, l'ennemi en détruit un des siens.
    [fighter-ii] Ils se déplacent seuls. Ceux hors capacité comptent dans votre réserve de flotte.
    [infantry-ii] Quand l'une est détruite, lancez un dé. Sur 6 ou plus, elle revient sur une planète natale à votre prochain tour.
    [letani-warrior-ii] Quand l'une est détruite, lancez un dé. Sur 6 ou plus, elle revient sur une planète natale à votre prochain tour.
    [spec-ops-ii] Quand l'une est détruite, lancez un dé. Sur 5 ou plus, elle revient sur une planète natale à votre prochain tour.
    [pds-ii] Il tire aussi dans les systèmes adjacents.
    [space-dock-ii] Il produit 4 unités de plus que les ressources de sa planète. Trois chasseurs s'y passent de capacité.
    [dreadnought-ii] Direct Hit ne peut pas le détruire.
    [super-dreadnought-ii] Direct Hit ne peut pas le détruire.
    [war-sun] Les boucliers planétaires rivaux sont sans effet dans son système.
    [prototype-war-sun-ii] Les boucliers planétaires rivaux sont sans effet dans son système.
    [bioplasmosis] Après la phase de statut, déplacez des infanteries entre vos planètes d'un même système ou de systèmes voisins.
    [aerie-hololattice] Les rivaux ne traversent pas les systèmes où sont vos structures. Chaque planète qui en a une produit 1 unité.
    [strike-wing-alpha-ii] Chaque 9 ou 10 de son barrage détruit aussi une infanterie ennemie dans l'espace.
    [l4-disruptors] Les canons spatiaux ne vous visent pas pendant une invasion.
    [non-euclidean-shielding] Encaisser absorbe 2 touches.
    [chaos-mapping] Les rivaux n'activent pas les champs d'astéroïdes où sont vos vaisseaux. Au début de votre tour, produisez 1 unité là où vous le pouvez.
    [floating-factory-ii] Il reste dans l'espace, bouge et bat en retraite comme un vaisseau, et un blocus le détruit.
    [iihq-modernization] Vous êtes voisin de quiconque est dans le système de Mecatol ou à côté. Vous gagnez Custodia Vigilia, sans pouvoir la perdre.
    [agency-supply-network] Après chaque production, produisez une fois de plus dans n'importe quel système.
    [magmus-reactor] Vos vaisseaux entrent dans les supernovas. Gagnez une marchandise en produisant près d'un soleil de guerre ou à côté d'une supernova. Les codex la révisent.
    [production-biomes] En action, épuisez-la et dépensez un pion de stratégie : gagnez 4 marchandises, et un rival en gagne 2.
    [quantum-datahub-node] Après la phase de stratégie, dépensez un pion de stratégie et donnez 3 marchandises à un rival pour échanger une carte Stratégie avec lui.
    [voidwatch] Un rival qui amène des vaisseaux sur vos unités vous donne un billet à ordre.
    [aetherstream] Quand vous ou un voisin activez un système voisin d'une anomalie, vous pouvez donner +1 en mouvement à ses vaisseaux.
    [wormhole-generator] Au début de la phase de statut, posez ou déplacez un pion Trou de ver dans un système où vous avez une planète, ou non natal et sans vaisseau rival. Les codex la révisent.
    [dimensional-splicer] Au début d'un combat spatial à un trou de ver, infligez une touche et assignez-la.
    [inheritance-systems] En recherchant, épuisez-la et payez 2 ressources pour ignorer tous les prérequis.
    [genetic-recombination] Épuisez-la avant le vote d'un joueur et nommez une issue. Il vote pour elle, ou perd un pion de flotte.
    [crimson-legionnaire-ii] Quand l'un est détruit, gagnez une commodité ou changez-en une en marchandise. Il revient sur une planète natale à votre prochain tour.
    [salvage-operations] Gagnez une marchandise après un combat spatial gagné ou perdu. Après une victoire, produisez aussi un vaisseau d'un type détruit.
    [mirror-computing] Chacune de vos marchandises vaut 2 ressources ou 2 d'influence.
    [neuroglaive] Un rival qui active un système où est votre vaisseau perd un pion de flotte.
    [hybrid-crystal-fighter-ii] Ils se déplacent seuls. Chacun hors capacité compte pour un demi-vaisseau dans votre réserve de flotte.
    [pre-fab-arcologies] Redressez une planète après l'avoir explorée.
    [supercharge] Épuisez-la pour ajouter 1 à vos jets pendant un round de combat.
    [valefar-assimilator-x] Au lieu de copier une technologie, marquez une technologie de faction rivale. Cette carte agit alors comme elle.
    [valefar-assimilator-y] Au lieu de copier une technologie, marquez une technologie de faction rivale. Cette carte agit alors comme elle.
    [temporal-command-suite] Épuisez-la pour redresser un agent qui vient d'être épuisé. S'il est à un rival, vous pouvez traiter avec lui.
    [memoria-ii] Il peut compter comme adjacent à tout système où est votre méca.
    [valkyrie-particle-weave] À un round de combat terrestre où l'ennemi touche, vous infligez une touche de plus.
    [exotrireme-ii] Direct Hit ne peut pas le détruire. Après un round de combat spatial, sacrifiez-le pour détruire 2 vaisseaux.
    [hel-titan-ii] Il est structure et force terrestre, et n'est jamais transporté. Il tire aussi dans les systèmes adjacents.
    [spacial-conduit-cylinder] Épuisez-la en activant un système où vous avez une unité. Il est alors adjacent à tous les autres où vous en avez.
    [e-res-siphons] Gagnez 4 marchandises quand un rival active un système où est votre vaisseau.
    [vortex] En action, épuisez-la et choisissez une unité rivale voisine de votre dock, hors structures. Capturez-en une pareille dans ses renforts.
    [dimensional-tear-ii] Son système est une faille gravitationnelle, sans jet pour vos vaisseaux. Douze chasseurs s'y passent de capacité.
    [lazax-gate-folding] Sans Mecatol Rex, son système a pour vous des trous de ver alpha et bêta. Avec elle, épuisez cette carte en action pour y poser une infanterie.
    [hegemonic-trade-policy] En produisant, épuisez-la pour échanger les ressources et l'influence d'une planète.
    [instinct-training] Épuisez-la et dépensez un pion de stratégie pour annuler la carte Action d'un rival.
    [nullification-field] Quand un rival active un système où est votre vaisseau, épuisez-la et dépensez un pion de stratégie pour finir son tour.
    [yin-spinner] Après une production, posez une infanterie sur votre planète de ce système. Les codex la révisent.
    [impulse-core] Au début d'un combat spatial, sacrifiez un croiseur ou un destroyer pour toucher un vaisseau hors chasseurs.
    [transparasteel-plating] Les joueurs qui ont passé ne jouent pas de cartes Action pendant vos tours.
    [mageon-implants] En action, épuisez-la pour voir les cartes Action d'un rival et en prendre une.
   *[other] { "" }
}
ti-ability-does = { $card ->
    [mitosis] Vos docks ne produisent pas d'infanterie. Au début de la phase de statut, posez-en une sur une de vos planètes.
    [zeal] Vous votez en premier. Si vous votez, ajoutez une voix par joueur.
    [raid-formation] Chaque touche de barrage au-delà des chasseurs ennemis endommage un vaisseau qui peut encaisser.
    [munitions-reserves] Payez 2 marchandises au début d'un round de combat spatial, pour y relancer les dés de votre choix.
    [armada] Un système accueille 2 de vos vaisseaux de plus que votre réserve de flotte.
    [scavenge] Gagnez une marchandise par planète prise.
    [nomadic] Vous validez des objectifs même sans vos planètes natales.
    [the-tribunii] Prenez le système natal et les pions de Mentak, Xxcha ou Argent, si personne ne les joue. Cela décide de votre héros.
    [council-patronage] Au début de chaque round, rechargez vos commodités et gagnez une marchandise.
    [laws-order] Au début de votre tour, payez 1 d'influence pour y ignorer toutes les lois.
    [star-forge] En action, dépensez un pion de stratégie pour poser un destroyer ou 2 chasseurs près de votre soleil de guerre.
    [gashlai-physiology] Vos vaisseaux traversent les supernovas.
    [masters-of-trade] Vous suivez Trade sans pion.
    [guild-ships] Vous pouvez traiter avec des joueurs qui ne sont pas vos voisins.
    [arbiters] Vos transactions peuvent inclure des cartes Action.
    [voidborn] Les nébuleuses ne gênent pas vos vaisseaux.
    [aetherpassage] Vous pouvez laisser les vaisseaux d'un rival traverser les vôtres.
    [dark-whispers] Vous commencez avec 2 billets à ordre de faction.
    [orbital-drop] En action, dépensez un pion de stratégie pour poser 2 infanteries sur une de vos planètes.
    [versatile] Gagnez un pion de plus en phase de statut.
    [quantum-entanglement] Pour vous, tous les systèmes à trou de ver alpha ou bêta sont adjacents, quoi que dise une carte.
    [slipstream] Les vaisseaux partant de chez vous, ou d'un trou de ver alpha ou bêta, ont +1 en mouvement.
    [creuss-gate] La tuile 17 prend la place de votre système natal. Celui-ci, la tuile 51, reste près de vous.
    [assimilate] Quand vous prenez une planète, ses SDP et ses docks deviennent les vôtres.
    [harrow] Vos vaisseaux peuvent rebombarder après chaque round de combat terrestre.
    [edict] Après un combat gagné, ajoutez un pion du perdant à votre réserve de flotte, une fois par rival. Il n'est jamais déplacé.
    [imperia] Vous utilisez le commandant débloqué de chaque rival dont un pion est dans votre réserve de flotte.
    [hubris] Vous n'avez pas de billet Alliance, et ne pouvez pas en recevoir.
    [ambush] Au début d'un combat spatial, jusqu'à 2 de vos croiseurs ou destroyers lancent chacun un dé pour toucher.
    [pillage] Quand un voisin qui a 3 marchandises ou plus en gagne ou conclut une transaction, prenez-lui une marchandise ou une commodité.
    [telepathic] Vous avez le pion 0, et êtes premier en initiative.
    [foresight] Quand un rival arrive sur vos vaisseaux, posez un pion de stratégie dans un système voisin sans vaisseau rival, et fuyez-y.
    [distant-suns] En explorant une planète où est votre méca, piochez 2 cartes et gardez-en une.
    [fabrication] En action, purgez 2 fragments d'un même type pour une relique, ou 1 pour un pion.
    [galactic-threat] Vous ne votez jamais. Une fois par phase de projet, prédisez une issue. Si elle passe, copiez une technologie d'un joueur qui l'a votée.
    [technological-singularity] Une fois par combat, copiez une technologie de l'ennemi quand une de ses unités est détruite.
    [propagation] Vous ne recherchez jamais, et gagnez 3 pions à la place.
    [the-company] Vous commencez avec 3 agents.
    [future-sight] Gagnez une marchandise quand passe une issue que vous avez votée ou prédite.
    [unrelenting] Ajoutez 1 à tous vos jets de combat.
    [terragenesis] Après l'exploration d'une planète sans dormeur, posez-y ou déplacez-y un dormeur.
    [awaken] Quand vous activez un système, vos dormeurs peuvent y devenir des SDP.
    [coalescence] Les unités qu'Awaken ou votre vaisseau amiral pose près d'unités rivales doivent les combattre.
    [fragile] Ôtez 1 à tous vos jets de combat.
    [brilliant] En suivant Technology, utilisez plutôt sa capacité principale.
    [analytical] Ignorez un prérequis de toute technologie, sauf les améliorations.
    [devour] Capturez les unités ennemies détruites dans vos combats, hors structures.
    [amalgamation] Rendez une unité capturée pour en produire une du même type gratuitement.
    [riftmeld] Rendez une unité capturée pour rechercher son amélioration sans prérequis.
    [blood-ties] Vous retirez les Gardiens sans payer d'influence.
    [reclamation] Après l'action où vous prenez Mecatol Rex, posez-y un dock et un SDP.
    [peace-accords] Après avoir joué ou suivi Diplomacy, prenez une planète vide d'un système voisin d'une des vôtres, sauf Mecatol Rex.
    [quash] Dépensez un pion de stratégie pour remplacer un projet qui vient d'être révélé.
    [indoctrination] Au début d'un combat terrestre, payez 2 d'influence pour remplacer une infanterie ennemie par une des vôtres.
    [devotion] Après un round de combat spatial, sacrifiez un croiseur ou un destroyer pour une touche que vous assignez.
    [stall-tactics] En action, défaussez une carte Action.
    [scheming] Chaque fois que vous piochez des cartes Action, piochez-en une de plus puis défaussez-en une.
    [crafty] Vous gardez autant de cartes Action que vous voulez, quoi que dise une carte.
   *[other] { "" }
}
