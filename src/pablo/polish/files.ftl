## Why a whole file is refused

files-missing = Nie ma pliku „{ $name }”.
files-not-a-file = „{ $name }” nie jest zwykłym plikiem.
files-unreadable = Nie mogę odczytać pliku „{ $name }”: { $cause }.
files-empty = Plik jest pusty.
files-no-pairs = Nie widzę w tym pliku par słów. Każdy wiersz powinien mieć zwrot i znaczenie, np. „la casa - dom”.
files-too-big = Plik jest za duży: limit to { $megabytes } MB.
files-too-big-unpacked = Po rozpakowaniu plik jest za duży: limit to { $megabytes } MB.
files-too-many-rows = Plik ma za dużo wierszy: limit to { $limit }. Podziel go na części.
files-too-slow = Nie zdążyłem przeczytać tego pliku w { $seconds } sekund. Podziel go na części albo zapisz jako CSV.
files-too-much-memory = Ten plik nie mieści się w { $megabytes } MB pamięci. Podziel go na części albo zapisz jako CSV.
files-wrong-kind = { $kind ->
        [pdf] To dokument PDF. Skopiuj z niego słówka do pliku tekstowego lub arkusza.
        [image] To obraz, a słówka czytam tylko z tekstu, arkuszy i talii Anki.
        [recording] To nagranie, a słówka czytam tylko z tekstu, arkuszy i talii Anki.
        [office] To stary format Office (.xls, .doc) albo dokument chroniony hasłem. Zapisz go jako .xlsx lub CSV, bez hasła.
        [document] To dokument edytora tekstu. Zapisz go jako zwykły tekst (.txt) albo wklej słówka do arkusza.
        [spreadsheet] To arkusz w formacie, którego nie czytam. Zapisz go jako .xlsx lub CSV.
        [markup] To strona HTML albo plik XML. Skopiuj słówka do pliku tekstowego lub arkusza.
        [archive] To archiwum, ale nie talia Anki ani arkusz .xlsx. Rozpakuj je i podaj sam plik ze słówkami.
       *[binary] To nie jest ani tekst, ani arkusz .xlsx, ani talia Anki, ani baza SQLite.
    }
files-damaged-zip = Plik jest uszkodzony albo pobrał się tylko częściowo: nie da się go rozpakować.
files-locked-zip = Archiwum jest chronione hasłem.
files-damaged-workbook = Arkusz jest uszkodzony. Otwórz go i zapisz ponownie jako .xlsx lub CSV.
files-damaged-deck = Talia jest uszkodzona: nie da się odczytać jej notatek. Wyeksportuj ją z Anki ponownie.
files-damaged-database = Baza SQLite jest uszkodzona albo niekompletna.
files-damaged-json = Plik JSON jest uszkodzony: błąd w wierszu { $line }.
files-foreign-json = Ten plik JSON nie jest ani eksportem Pabla, ani listą fiszek.
files-newer-archive = Ten eksport pochodzi z nowszej wersji Pabla. Zaktualizuj program.
files-no-word-table = W tej bazie SQLite nie ma tabeli z kolumnami „es” i „pl”.
files-empty-table = Tabela ze słówkami w tej bazie jest pusta.
files-empty-deck = W tej talii nie ma żadnych notatek.
files-no-decks = Ten plik nie dzieli się na talie, więc opcja --deck go nie dotyczy.
files-unknown-deck = Nie ma talii „{ $name }”. Talie w tym pliku: { $decks }.
files-unclear-columns = Nie umiem rozpoznać, która kolumna jest po hiszpańsku: „{ $first }” czy „{ $second }”. Wskaż ją opcją --spanish first (pierwsza) albo --spanish second (druga).
files-other-languages = To nie wygląda na słówka hiszpańsko-polskie, np. „{ $row }”. Jeśli się mylę, wskaż hiszpańską kolumnę opcją --spanish first albo --spanish second.

## Why one row is skipped

files-row-one-side = Brakuje pary: jest tylko zwrot albo tylko znaczenie.
files-row-heading = To wygląda na nagłówek, a nie na słówko.
files-row-other-languages = To nie wygląda na parę hiszpańsko-polską.
files-row-lost-letters = Przy zapisie pliku zginęły litery. Zapisz go ponownie w kodowaniu UTF-8.
files-row-too-wide = Tabela jest za szeroka (limit kolumn: { $limit }). Jeśli dalej są słówka, przenieś je do nowych wierszy.
files-row-cloze = To notatka z luką, a nie para słów.
files-row-bad-value = Nie rozumiem wartości „{ $value }” w polu „{ $column }”.
files-row-not-a-card = Ten wpis nie jest fiszką.
