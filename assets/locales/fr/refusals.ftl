# Model-written translation of ../en/refusals.ftl.

out-of-range = Saisissez un nombre de { $min } à { $max }.
refusal-not-now = Ce n'est pas possible à cette étape.
refusal-game-over = La partie est terminée. Annuler la rouvre.
refusal-speaker-only = Seul l'ordinateur, ou le téléphone qui mène la partie, peut faire cela.
refusal-not-your-seat = Un joueur n'agit que pour sa propre place.
refusal-no-such-seat = Personne n'occupe cette place.
refusal-seat-count = Une partie compte de 1 à { $max } joueurs.
refusal-name-too-long = Un nom compte au plus { $max } caractères.
refusal-no-such-card = La carte { $card } ne fait pas partie des choix possibles.
refusal-faction-taken = Un autre joueur a la faction { $card }.
refusal-tap-the-card = Révélez le premier événement du paquet, puis touchez la carte correspondante.
refusal-the-app-deals = Dans cette partie, c'est l'appli qui fait ce tirage.
refusal-the-table-deals = Dans cette partie, ces cartes sont sur la table. Piochez dans le vrai paquet.
refusal-die-missing = Lancez un dé noir et touchez la face obtenue.
refusal-focus-dice-missing = Touchez d'abord les trois dés Point Fort : l'IA ou la fiche d'un joueur en a besoin.
refusal-strength-missing = { $name } : il manque sa force à { $side }.
refusal-ai-number-missing = Il manque le nombre de la piste de l'IA.
refusal-ai-sheet-unknown = Les pistes de l'IA n'ont pas encore été saisies.
refusal-ballot-without-side = Que vote { $name } : Approuvé ou Rejeté ?
refusal-no-tie = Ces joueurs ne sont pas à égalité en tête des votes.
refusal-already-claimed = Ce but lui est déjà acquis.
refusal-no-such-step = Cette étape n'a pas été jouée.
refusal-relic-deck-empty = Le paquet Relique est vide. Le système reste revendiqué, sans carte ni PV. Continuez.
refusal-relic-not-in-hand = Cette relique n'est pas dans sa main.

flaw-repeated = Cet élément apparaît deux fois.
flaw-no-such-card = La boîte n'a aucune carte de ce nom.
flaw-no-such-place = Cet emplacement n'existe pas sur cet élément.
flaw-wrong-kind = Ce type de valeur ne peut pas figurer là.
flaw-ai-faces = Il faut exactement une piste pour chacune des six faces Point Fort.
flaw-ai-sections = Il faut des valeurs pour les stades II à V sur la piste de force, et II à IV sur celle des votes ; { $max } au plus par piste.
flaw-ai-track-length = Une piste But compte de 1 à { $max } icônes.
flaw-ai-goal-place = Chaque but est sur une seule piste, après une de ses icônes.
flaw-ai-overflow = Une piste pleine doit renvoyer au résultat d'une autre piste.
flaw-misspelt = La boîte n'a aucune carte de ce nom. S'agit-il de « { $card } » ?
flaw-long-chain = Ses gains, avec tout ce qu'ils déclenchent, peuvent dépasser { $max } entrées d'un coup.
flaw-deep-condition = Une condition a au plus { $max } niveaux de All et Any.

## Pads

refusal-no-pad = Cette place joue sur papier. Le menu permet de lui donner un carnet.
refusal-not-held = Il ne reste aucun avantage { $asset } à dépenser pour cela.
refusal-already-unlocked = C'est déjà débloqué sur cette fiche.
refusal-technology-locked = Cette technologie n'est pas débloquée.
refusal-relic-needs-vp = Piochez dans le vrai paquet Relique, et saisissez les PV de la carte.
refusal-no-such-entry = Cette saisie n'existe plus.
refusal-too-few-votes = La réserve ne peut fournir que { $held } de ces votes.
refusal-nothing-to-adjust = Indiquez de combien, en plus ou en moins.
refusal-ballot-missing = { $name } n'a pas encore voté.
refusal-locked = D'autres ont fait leur annonce : c'est donc verrouillé. Cela se rouvre si la table annule leurs annonces.
refusal-save-full = La sauvegarde dépasserait sa limite de { $megabytes } Mio : cette action a été écartée.
shortage-factions = Le paquet de factions n'en compte que { $count }, et il en faut { $seats } pour une table complète.
shortage-relics = Le paquet de reliques n'en compte que { $count } : il peut s'épuiser à une table de { $seats }.
shortage-objectives = Il n'y a aucun objectif pour la fiche { $sheet }.
shortage-technologies = La fiche { $sheet } n'a pas ses deux technologies.
shortage-agendas = Le stade { $stage } demande deux projets de groupes différents.
refusal-answered = Une autre réponse vient d'être donnée. Corrigez-la si elle est fausse.
refusal-text-too-long = C'est trop long : { $max } caractères au plus.
refusal-scores-open = { $count ->
    [one] On attend le score de { $names }.
    *[other] On attend les scores de { $names }.
    }
refusal-score-tied = { $name } est à égalité et n'a pas saisi ses votes restants.
refusal-began-with-totals = Ce carnet a été pris en cours de partie : il ne peut pas être comparé cercle par cercle. Ajustez-le à la main.
refusal-absent = Ce joueur a quitté la table.
refusal-nobody-left = Il doit rester un joueur.
refusal-sent-already = Son téléphone vient de l'envoyer, et cela reste caché.
