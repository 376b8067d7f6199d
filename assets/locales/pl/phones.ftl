# Model-written translation of ../en/phones.ftl.

phones = Telefony
phones-count = Telefony: { $here } z { $seats }
phones-intro = Każdy gracz skanuje kod i zajmuje miejsce w przeglądarce. Nie trzeba niczego instalować ani mieć internetu.
phones-trust = Połączenie nie jest szyfrowane. Korzystaj z zaufanej sieci, np. własnego Wi-Fi.
phones-on = Włącz telefony
phones-off = Wyłącz telefony
phones-code = Kod QR do dołączenia
phones-copy = Kopiuj link
phones-address = Adres sieciowy
phones-none = Brak
phones-away = Offline
phones-here = Online
phones-release = Przekaż
phones-release-of = { $name }: przekaż miejsce innemu telefonowi
phones-trouble = Żaden telefon się nie łączy? Podłącz je do tego samego Wi-Fi co komputer, ale nie do sieci dla gości. Przepuść aplikację przez zaporę na porcie { $port }. Wyłącz VPN albo spróbuj innego adresu. Zadziała też hotspot z telefonu.
phones-only-here = Ten adres jest niedostępny dla innych urządzeń. Podłącz komputer do sieci.
phones-failed = Nie można obsługiwać telefonów pod adresem { $address }: { $cause }
phones-moved = Komputer ma teraz inny adres, więc trzeba ponownie zeskanować kod.
phones-not-kept =
    Po ponownym uruchomieniu telefony będą musiały znów zająć miejsca.
    { $error }
phones-waiting = Czekam na telefon. Wpisz tutaj
phones-take-over = { $name }: wpisz liczby tutaj
phones-asked = Nowy telefon prosi o miejsce gracza { $name } i zobaczy jego sekrety.
phones-grant = Zezwól
phones-deny = Odmów
still-voting = Jeszcze bez głosu: { $names }
cli-phones = Obsługuj też telefony pod tym adresem i wypisz link

## Refusals

phone-foreign = To żądanie nie pochodzi ze strony tego stołu.
phone-wrong-key = Ten link nie dotyczy trwającej gry. Zeskanuj kod z ekranu komputera.
phone-full = Stół nie przyjmie więcej połączeń. Zamknij stronę w innym telefonie lub na innej karcie.
phone-too-fast = Za dużo kliknięć naraz. Za chwilę zostaną wysłane ponownie.
phone-unreadable = Ta wiadomość nie pochodzi ze strony albo przekracza { $bytes } B.
phone-no-hello = Połączenie zaczyna się od jednego powitania z tokenem telefonu.
phone-seat-taken = To miejsce zajmuje inny telefon. Można je przekazać na komputerze, w oknie Telefony.
phone-other-seat = Ten telefon nie ma już miejsca, którego to dotyczyło.
phone-unknown-tap = Tego nie można zrobić z telefonu.
phone-late = Gra poszła już dalej.

## The page

phone-offline = Szukam stołu. Twoje kliknięcia są zachowane.
phone-pending = Zapisuję
phone-backlog = Czeka zbyt wiele kliknięć. Spróbuj ponownie, gdy wróci połączenie.
phone-zoom-in = Powiększ
phone-pick-seat = Zajmij miejsce
phone-pick-help = Telefon zachowa je nawet po uśpieniu.
phone-tab-round = Runda
phone-tab-cards = Cele
phone-tab-score = Wynik
phone-marker-down = Odłóż marker
phone-sent = Wysłane i ukryte. Kliknij, by zmienić.
phone-war-help = Policz oznaczone węzły tuż pod linią i dodaj premie. Rywal z lewej: { $left }, z prawej: { $right }.
phone-send-strengths = Wyślij obie siły
phone-council-help = Najpierw zakreśl głos za każdy odblokowany symbol „+1 głos”.
phone-send-ballot = Wyślij głosy
phone-ballot = { $votes ->
    [0] Bez głosów
    [one] 1 głos
    [few] { $votes } głosy
   *[other] { $votes } głosów
}
black-die-name = Czarna kość { $number }
phone-declare = Zgłoś
phone-reached = Cel osiągnięty: { $names }
phone-draw-relic = Dobierz relikt
phone-entry-round = Runda { $round }
phone-older = Starsze wpisy
phone-aim-first = Najpierw kliknij siatkę, by zobaczyć, gdzie stanie jednostka.
phone-turn = Obróć jednostkę
phone-seat-ask = Telefon tego miejsca jest nieobecny. Dotknij, by poprosić o nie stół.
phone-seat-asked = Czekam na zgodę z komputera lub z telefonu, który prowadzi stół.
phone-tabs = Zakładki
phone-tab-table = Stół
phone-leave = Zwolnij to miejsce
phone-leave-help = Jego wpisy zostają w grze.
phone-closed = Stół opuścił tę grę albo wyłączył telefony. Jeśli zaczęła się inna gra, zeskanuj jej kod.
phone-taken-back = Twoje ostatnie dotknięcie cofnięto.
phone-lost = Cofnięcie przy stole usunęło twoje wpisy ({ $count }):
phone-others = Pozostali gracze
phone-not-ready = Jeszcze nie wysłano
phone-players = Gracze
phone-declared = Zgłoszono
phone-sheets = Twoje arkusze
phones-scan-help = Zeskanuj go aplikacją aparatu. Skaner z centrum sterowania iPhone'a gubi stronę po zamknięciu.
phones-asked-to-run = { $name } chce prowadzić stół.
phone-left-out = Pominięto: „{ $tap }”. { $why }
phone-connecting = Łączenie ze stołem…
phone-connecting-help = Komputer nie odpowiada. Sprawdź, czy gra jest na nim otwarta z włączonymi telefonami, czy ten telefon jest w tej samej sieci Wi-Fi, a nie w sieci dla gości, i czy VPN jest wyłączony. Potem zeskanuj kod ponownie. Strona wymaga Safari 15.5, Chrome 105 lub Firefoksa 121 albo nowszych.
phone-needs-table = To wymaga stołu, który jest poza zasięgiem. Sprawdź Wi-Fi w tym telefonie.
phone-unseated = Stół odebrał twoje miejsce temu telefonowi. Twoje wpisy zostają w grze. Dotknij swojego imienia, by je odzyskać.
phone-restored = Ponowienie przy stole przywróciło twoje wpisy ({ $count }):
phone-held = Telefon gracza { $name } ma wpisy, które dotarły po końcu gry i nie są w tym wyniku. Cofnij koniec gry, aby je policzyć.
phone-runs-the-table = prowadzi stół
phone-running = Prowadzenie stołu
phone-run = Prowadź stół
phone-run-help = Teraz grę prowadzi telefon gracza { $name }.
phone-run-asked = Prosisz o prowadzenie stołu. Potrzebna jest zgoda z komputera lub z telefonu, który go teraz prowadzi.
phone-sent-locked = Wysłane i ukryte. Inni już ogłosili swoje, więc nie można tego zmienić.
phone-call-out = Podaj swoje liczby na głos. Tym razem wpisuje je stół.
show-title = { $name } gra na telefonie
show-help = Wszyscy zobaczyliby to, co widzi tylko { $name }: ukryte siły, głosy, relikty i znaki z tego kroku. Zostanie to zapisane w dzienniku.
show-here = Pokaż tutaj
phones-join = Dołącz telefonem
phones-join-scan = Zeskanuj aparatem i dotknij swojego imienia.
phone-round-undone = Stół cofnął tę rundę.
late-booked-already = Stół już to za ciebie wpisał: { $entry }.
late-add-again = Jeśli chodziło o kolejny, dodaj go ponownie.
late-only-another = Kontynuuj tylko wtedy, gdy karta daje lub zabiera kolejny.
late-votes-follow = Stół sam wydaje oddane głosy, gdy je liczy.
late-enter-again = Aby kontynuować, wpisz to ponownie.
