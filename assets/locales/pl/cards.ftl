# Model-written list of the card names that the Polish rulebook gives. Other cards keep their English names.

card-name-fledgling-empire = Wschodzące imperium
card-name-first-ventures = Pierwsze wyprawy
card-name-a-throne-for-the-taking = Tron czeka na władcę

card-name-gravity-drive = Napęd grawitacyjny
card-name-integrated-economy = Zintegrowana gospodarka
card-name-self-assembly-routines = Procedury montażu automatycznego
card-name-neural-motivators = Motywator neuronowy
card-name-ai-development-algorithm = Algorytm rozwoju SI
card-name-psychoarchaeology = Psychoarcheologia
card-name-fleet-logistics = Logistyka floty

card-name-arborec = Arborekowie
card-name-barony-of-letnev = Baronia Letnev
card-name-emirates-of-hacan = Emiraty Hakanów
card-name-nekro-virus = Nekrowirus

card-name-mercantilist = Merkantylista
