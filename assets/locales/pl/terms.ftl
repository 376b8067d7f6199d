# Model-written translation of ../en/terms.ftl.

list-and = { $first } i { $last }
decimal = { $whole },{ $tenths }
seat-number = Miejsce { $number }
seat-twin = { $name } ({ $number })
the-ai = SI

material = surowiec
influence = wpływ
research = badania
face = { $icons ->
    [2] 2 × { $resource }
   *[other] 1 × { $resource }
}

navigation = Nawigacja
expansion = Ekspansja
industry = Przemysł
warfare = Wojskowość
left = z lewej
right = z prawej

kind-strategy = Strategia
kind-war = Wojna
kind-council = Rada
kind-production = Produkcja
kind-pause = Przerwa
pass = Przyjęty
fail = Odrzucony
easy = Łatwy
medium = Średni
hard = Trudny
rank = { $rank ->
   *[0] Zagubieni w mrocznych latach
    [1] Przypis w dziejach galaktyki
    [2] Młode dominium
    [3] Galaktyczna potęga
    [4] Wschodzący hegemon
    [5] Więksi od Lazaxów
}

mecatol = Mecatol Rex
objective-of = Zadanie ({ $sheet })
moment = runda { $round }, krok { $step }
field-sheet = Arkusz { $sheet }
field-trade-goods = Niewydane dobra handlowe
field-votes = Niewydane głosy
vp = { $vp } PZ

## What is printed where

key-mecatol-vp = PZ w rubryce { $slot } Mecatol Rex
key-mecatol-votes = Głosy w rubryce { $slot } Mecatol Rex
key-objective-first = Wyższe PZ karty { $name }
key-objective-later = Niższe PZ karty { $name }
key-relic-vp = PZ karty { $name }
key-ai-sheet = Tory SI
value-entered = wprowadzono

## Asking for it

ask-objective = Które zadanie arkusza { $sheet } leży na stole?
ask-relic-vp = Ile PZ daje karta { $name }?
ask-edition = { $name }: jaki numer ma strona A arkusza { $sheet }?
ask-drawn-relic = { $name } dobiera relikt z prawdziwej talii. Ile PZ daje ta karta?

## Assets and tracks

depth-paper = Papier
depth-pad = Notes
depth-sheets = Arkusze
specialty = { $specialty ->
   *[0] napęd
    [1] biotyka
    [2] cybernetyka
    [3] wojsko
}
commodity = { $commodity ->
   *[0] trójkąt
    [1] romb
    [2] koło
}
asset-planet = planeta
asset-trade-good = dobro handlowe
asset-vote = głos
asset-specialty = specjalizacja ({ $specialty })
asset-focus = intensyfikacja ({ $resource })
asset-commodity = towar ({ $commodity })
asset-double-commodity = podwójny towar ({ $commodity })
asset-councilor = radny
asset-population = populacja
asset-faction = kapitał rasy
asset-relic = relikt
asset-neighbor = sąsiad { $side }
caption-double = 2 × { $commodity }
caption-faction = Rasa
caption-cybernetic = Cyber
caption-mecatol = Mecatol
track-commodity = rząd „{ $commodity }”
track-councilors = rząd radnych
track-population = tor populacji

key-printed = { $spot } ({ $edition })
spot-length = Liczba pól ({ $track })
spot-vp = PZ pola { $space } ({ $track })
spot-goods = Symbole dóbr handlowych pod kolumną { $column }
spot-goods-circles = Kółka dóbr handlowych
spot-vote-circles = Kółka głosów
spot-war-reward = Nagroda w wojnie { $war } { $side }
spot-war-penalty = Kara PZ w wojnie { $war } { $side }
source-rulebook = instrukcja
source-community = społeczność
source-owner = twoje
colour = { $colour ->
   *[0] żółty
    [1] pomarańczowy
    [2] czerwony
    [3] różowy
    [4] fioletowy
    [5] niebieski
    [6] turkusowy
    [7] zielony
    [8] szary
}
key-colour = Kolor towaru ({ $shape })
