# Final scoring, and a game that is only scored.

date = Jouée le
date-title = Jouée le { $date }
date-bad = Cette date n’existe pas. Écrivez-la dans l’ordre année, mois, jour, par exemple 2026-02-28.

score-field = { $name } : { $field }
scoring-help = Listez les PV encerclés ou écrits sur chaque fiche. Son objectif, et tout ce qui figure sous la liste, est ajouté pour vous.
scoring-pad-help = Les nombres dorés viennent du carnet. Comparez-les aux fiches. Pour en changer un, tapez tout le score de la fiche, avec guerres perdues, reliques et Mecatol Rex.
scoring-stale = Ce joueur est revenu au papier : listez tous les PV de chaque fiche, y compris les premiers.
scoring-example = par exemple 3+2+5
scoring-key = ajouter { $vp }
scoring-rub = retirer le dernier nombre
scoring-keypad = { $sheet } : pavé numérique
scoring-doubt = Avez-vous compté ceci dans votre liste { $sheet } : { $parts } ?
scoring-adds = Non, à ajouter
scoring-includes = Oui, déjà compté
scoring-bare-total = Ou le total seul
scoring-tie = Les votes restants départagent les totaux égaux.
scoring-complete = Terminer le score
scoring-complete-with = Complet : { $vp } PV
scoring-reopen = Rouvrir le score
scoring-open = Décompte en cours
scoring-unconfirmed = { $vp } PV pour l'instant
scoring-of = Score de { $name }
part-relic = Relique { $number }
gap-blank = { $part } : saisissez un nombre, ou 0.
gap-votes = Un autre joueur a le même total. Saisissez les votes restants.
gap-unclear = Répondez à la question sur la liste { $sheet }.
gap-other-total = Les fiches font { $sum }. Corrigez-les, ou effacez le total.
scoring-keys = Pavé
scoring-goods = Marchandises : +{ $vp } PV
part-lost-wars = { $count } guerres perdues
gap-some-sheets = Remplissez toutes les fiches et les marchandises, ou videz les fiches pour ne garder que le total.
scoring-partly = En partie
scoring-included = Déjà dans la liste : { $parts }
scoring-added = Compté en plus : { $parts }
scoring-ask-again = Redemander
