# Card names as the French rulebook gives them. Other cards keep their English names.

card-name-fledgling-empire = Empire naissant
card-name-echoes-of-the-past = Échos du passé
card-name-first-ventures = Premières expéditions
card-name-toward-a-new-home = Vers un nouveau foyer
card-name-a-throne-for-the-taking = Un trône à prendre

card-name-gravity-drive = Propulseur Gravitationnel
card-name-integrated-economy = Économie Intégrée
card-name-neural-motivators = Motivateurs Neuronaux
card-name-fleet-logistics = Logistique de Flotte
card-name-transit-diodes = Diodes de Transport

card-name-arborec = Arborec
card-name-barony-of-letnev = Baronnie de Letnev
card-name-emirates-of-hacan = Émirats d'Hacan
card-name-mentak-coalition = Coalition Mentak
card-name-nekro-virus = Virus Nekro
card-name-nomad = Nomade
card-name-sardakk-n-orr = Sardakk N'orr
card-name-winnu = Winnu
card-name-yin-brotherhood = Fraternité de Yin

card-name-mercantilist = Mercantiliste
