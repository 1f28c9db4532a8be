import-summary = Nowe fiszki: { $added }. Już zapisane: { $duplicates }. Pominięte wiersze: { $skipped }.
import-reviews = Wczytane powtórki: { $count }.
import-skipped = Wiersz { $line } („{ $text }”): { $reason }
import-more-skipped = Pozostałe pominięte wiersze ({ $count }) wypisze polecenie „pablo cards import --dry-run”.
import-dry-run = To tylko podgląd, niczego nie zapisano.
import-how-to = Przyślij mi plik z listą słówek albo talię z Anki.
import-too-big = Telegram nie pozwala botom pobierać plików większych niż 20 MB. Wyeksportuj talię bez multimediów albo wczytaj ją na komputerze poleceniem „pablo cards import”.
import-which-column = Nie umiem rozpoznać, która kolumna jest po hiszpańsku. Wybierz:
import-other-languages = To nie wygląda na słówka hiszpańsko-polskie, więc niczego nie wczytałem. Jeśli się mylę, wskaż hiszpańską kolumnę:
import-spanish-first = Hiszpański jest w pierwszej
import-spanish-second = Hiszpański jest w drugiej
import-in-anki-button = Mam je już w Anki
import-kept-out = { $count ->
        [0] Żadna z tych fiszek nie czeka już na wysłanie do Anki.
       *[other] Dobrze, tych fiszek ({ $count }) nie wyślę do Anki. W powtórkach zostają.
    }
import-reading = Czytam
import-saving = Zapisuję
import-suspended = Notatki zawieszone w Anki ({ $count }) nie trafią do powtórek.
import-first-pairs = Lista zaczyna się tak:
import-doubtful = Nie mam pewności, czy dobrze czytam ten plik. Oto pierwsze pary:
import-doubtful-pasted = Nie mam pewności, czy dobrze czytam tę listę. Sprawdź fiszki, a błędne usuń poleceniem /usun.
import-unsure = { $count ->
        [1] Sprawdź tę parę, bo jej wiersz można odczytać też inaczej:
       *[other] Sprawdź te pary, bo ich wiersze można odczytać też inaczej:
    }
import-more-unsure = Pozostałe ({ $count }) wypisze polecenie „pablo cards import --dry-run”.
import-confirm = Czy mimo to zapisać całą listę?
import-confirm-typed = Czy mimo to zapisać całą listę? [t/N]
import-yes-button = Zapisz
import-no-button = Nie zapisuj
import-declined = Niczego nie zapisałem. Najlepiej radzę sobie z listą, w której każda para ma swój wiersz, np. „la casa - dom”.
import-undo-button = Cofnij import
import-undo-which = Ostatni import zaczyna się tak: { $terms }. Usunąć fiszki z tego importu?
import-undo-declined = Dobrze, fiszki zostają.
import-how-to-undo = Ten import cofnie polecenie „pablo cards undo-import”.
import-undone = { $removed ->
        [0] Nie ma czego cofać.
       *[other] Import cofnięty. Usunięte fiszki: { $removed }.
    }{ $kept ->
        [0] {""}
       *[other] {" "}Zostają te, które od tamtej pory były powtarzane lub poprawiane: { $kept }.
    }
