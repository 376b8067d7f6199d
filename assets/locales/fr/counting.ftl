
# The final calculator.

count-open = Compter { $sheet }
count-open-for = { $name } : compter { $sheet }
count-help = Touchez une fiche pour la compter, ou tapez ses PV plus bas.
count-circled = Touchez chaque PV encerclé
count-circled-other = Touchez chaque PV encerclé, hormis ceux ci-dessous
count-relics = Touchez les PV de chaque relique
count-slot = Votre emplacement sur Mecatol Rex, s'il y en a un
count-track = { $track } : touchez la dernière case marquée
count-councilors = Conseillers : touchez leur nombre
count-wars = Touchez chaque guerre perdue
count-add = Ajouter { $vp }
count-relic = Ajouter une relique à { $vp }
count-parts = Déjà compté. Touchez un élément pour le retirer.
count-nothing = Rien n'est encore compté.
count-remove = Retirer { $part }
date = Jouée le
date-title = Jouée le { $date }
date-bad = Écrivez l'année, le mois et le jour, par exemple 2026-03-14.
count-question = Une question attend en bas de cette page.
count-total = { $total } PV en tout
