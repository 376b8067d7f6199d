# Model-written translation of ../en/phones.ftl.

phones = Téléphones
phones-count = Téléphones : { $here } sur { $seats }
phones-intro = Chaque joueur scanne un code et prend place dans son navigateur. Rien à installer, et pas besoin d'Internet.
phones-trust = Liaison non chiffrée : utilisez un réseau sûr, comme votre Wi-Fi.
phones-on = Activer les téléphones
phones-off = Couper les téléphones
phones-code = Code QR pour rejoindre
phones-copy = Copier le lien
phones-address = Adresse réseau
phones-none = Aucun tél.
phones-away = Absent
phones-here = Présent
phones-release = Transférer
phones-release-of = { $name } : transférer sa place à un autre téléphone
phones-trouble = Aucun téléphone ne se connecte ? Mettez-les sur le même Wi-Fi que cet ordinateur, pas sur un réseau invité. Autorisez l'appli dans le pare-feu, sur le port { $port }. Coupez tout VPN, ou essayez une autre adresse. Un partage de connexion convient aussi.
phones-only-here = Cette adresse n'atteint aucun autre appareil. Connectez cet ordinateur à un réseau.
phones-failed = Impossible d'accueillir les téléphones sur { $address } : { $cause }
phones-moved = Cet ordinateur a changé d'adresse : les téléphones doivent rescanner le code.
phones-not-kept =
    Après un redémarrage, les téléphones devront reprendre leur place.
    { $error }
phones-waiting = Téléphone attendu. Saisir ici
phones-take-over = Saisir ici pour { $name }
phones-asked = Un nouveau téléphone demande la place de { $name }, et en verrait les secrets.
phones-grant = Autoriser
phones-deny = Refuser
still-voting = Votes attendus : { $names }
cli-phones = Accueillir aussi les téléphones à cette adresse, et afficher le lien

## Refusals

phone-foreign = Cette requête ne vient pas de la page de la table.
phone-wrong-key = Ce lien n'est pas celui de la partie en cours. Scannez le code sur l'écran de l'ordinateur.
phone-full = Cette table n'accepte pas plus de connexions. Fermez la page sur un autre téléphone ou onglet.
phone-too-fast = Trop d'actions à la fois. Elles seront renvoyées dans un instant.
phone-unreadable = Ce message ne vient pas de la page, ou dépasse { $bytes } octets.
phone-no-hello = Une connexion commence par un seul « hello », avec le jeton du téléphone.
phone-seat-taken = Un autre téléphone a cette place. L'ordinateur peut la transférer, dans Téléphones.
phone-other-seat = Ce téléphone n’a plus la place que cela visait.
phone-unknown-tap = Un téléphone ne peut pas faire cela.
phone-late = La table est passée à la suite.

## The page

phone-offline = Recherche de la table. Vos actions sont conservées.
phone-pending = Envoi
phone-backlog = Trop d'actions sont en attente. Réessayez au retour de la table.
phone-zoom-in = Agrandir
phone-pick-seat = Prenez place
phone-pick-help = Ce téléphone garde sa place, même après une mise en veille.
phone-tab-round = Round
phone-tab-cards = Buts
phone-tab-score = Score
phone-marker-down = Feutre posé
phone-sent = Envoyé, et caché. Touchez pour modifier.
phone-war-help = Comptez les nœuds marqués juste sous la ligne, plus les bonus : à gauche contre { $left }, à droite contre { $right }.
phone-send-strengths = Envoyer les deux forces
phone-council-help = Encerclez d'abord un vote par « +1 vote » débloqué.
phone-send-ballot = Envoyer le bulletin
phone-ballot = { $votes ->
    [0] Aucun vote
    [one] 1 vote
   *[other] { $votes } votes
}
black-die-name = Dé noir { $number }
phone-declare = Déclarer
phone-reached = Atteint par { $names }
phone-draw-relic = Piocher une relique
phone-entry-round = Round { $round }
phone-older = Saisies antérieures
phone-aim-first = Touchez d'abord la grille pour voir où l'unité se pose.
phone-turn = Tourner l'unité
phone-seat-ask = Son téléphone est absent. Touchez pour la demander à la table.
phone-seat-asked = En attente d'un accord sur l'ordinateur, ou sur le téléphone qui mène la partie.
phone-tabs = Onglets
phone-tab-table = Table
phone-leave = Quitter cette place
phone-leave-help = Ses saisies restent dans la partie.
phone-closed = La table a quitté cette partie, ou coupé les téléphones. Si une autre partie a commencé, scannez son code.
phone-taken-back = Votre dernier appui est annulé.
phone-lost = L'annulation de la table a retiré { $count ->
    [one] une de vos saisies
   *[other] { $count } de vos saisies
} :
phone-others = Les autres joueurs
phone-not-ready = Pas encore envoyé
phone-players = Joueurs
phone-declared = Déclaré
phone-sheets = Vos fiches
phones-scan-help = Scannez-le avec l'appli Appareil photo. Le lecteur du centre de contrôle de l'iPhone perd la page en se fermant.
phones-asked-to-run = { $name } demande à mener la partie.
phone-left-out = Non pris en compte : « { $tap } ». { $why }
phone-connecting = Connexion à la table…
phone-connecting-help = L'ordinateur ne répond pas. Vérifiez que la partie y est ouverte avec les téléphones activés, que ce téléphone est sur le même Wi-Fi et non sur un réseau invité, et qu'aucun VPN n'est actif. Scannez ensuite le code à nouveau. Il faut Safari 15.5, Chrome 105 ou Firefox 121, ou plus récent.
phone-needs-table = Il faut pour cela la table, qui est injoignable. Vérifiez le Wi-Fi de ce téléphone.
phone-unseated = La table a retiré votre place à ce téléphone. Vos saisies restent dans la partie. Touchez votre nom pour la reprendre.
phone-restored = La table a rétabli { $count ->
    [one] une de vos saisies
   *[other] { $count } de vos saisies
} :
phone-held = Le téléphone de { $name } a des saisies arrivées après la fin, qui ne sont pas dans ce résultat. Annulez la fin de la partie pour les compter.
phone-runs-the-table = mène la partie
phone-running = Mener la partie
phone-run = Mener la partie
phone-run-help = C'est le téléphone de { $name } qui fait avancer la partie.
phone-run-asked = Vous avez demandé à mener la partie. Il faut un accord sur l'ordinateur, ou sur le téléphone qui la mène.
phone-sent-locked = Envoyé, et caché. D'autres ont fait leur annonce : on ne peut plus le changer.
phone-call-out = Annoncez vos nombres à voix haute. Cette fois, ils sont saisis à la table.
show-title = { $name } joue sur un téléphone
show-help = Tout le monde verrait ce que seul { $name } peut voir : forces cachées, votes, reliques et marques de cette étape. Le journal le dira.
show-here = Afficher ici
phones-join = Rejoindre par téléphone
phones-join-scan = Scannez avec l'appareil photo, puis touchez votre nom.
phone-round-undone = La table a annulé cette manche.
late-booked-already = La table l’a déjà inscrit pour vous : { $entry }.
late-add-again = Si vous en vouliez un autre, ajoutez-le de nouveau.
late-only-another = Continuez seulement si une carte en donne ou en retire un autre.
late-votes-follow = La table dépense pour vous les votes exprimés, au moment du décompte.
late-enter-again = Pour continuer, saisissez-le de nouveau.
