cards-no-term = Brakuje hiszpańskiego zwrotu.
cards-no-meaning = Brakuje polskiego znaczenia.
cards-term-too-long = Zwrot jest za długi: limit to { $limit } znaków.
cards-meaning-too-long = Znaczenie jest za długie: limit to { $limit } znaków.
cards-example-too-long = Przykład jest za długi: limit to { $limit } znaków.
cards-no-such-id = Nie ma fiszki o numerze { $id }.
cards-no-such-term = Nie mam fiszki „{ $term }”.
cards-did-you-mean = Może chodzi o:
cards-term-taken = Jest już inna fiszka ze zwrotem „{ $term }”.
cards-term-deleted = Zwrot „{ $term }” należy do usuniętej fiszki. Dodaj go ponownie, a fiszka wróci.
cards-none = Nie masz jeszcze fiszek. Zacznij od /lekcja albo dodaj własną: /dodaj el puente - most
cards-none-found = Żadna fiszka nie pasuje do „{ $search }”.
cards-found = Fiszki pasujące do „{ $search }”:
cards-found-many = Do „{ $search }” pasuje dużo fiszek. Oto najnowsze:
cards-newest = Masz { $count } { $count ->
        [one] fiszkę
        [few] fiszki
       *[many] fiszek
    }, do powtórki: { $due }. { $count ->
        [one] Oto ona:
       *[other] Oto najnowsze:
    }
cards-how-to-add = Napisz zwrot i znaczenie, na przykład: /dodaj el puente - most
cards-which-meaning = Co znaczy „{ $term }”? Napisz znaczenie, a zrobię fiszkę.
cards-how-to-delete = Napisz, którą fiszkę usunąć, na przykład: /usun el puente
cards-how-to-restore = Napisz, którą fiszkę przywrócić, na przykład: /przywroc el puente
cards-added = Dodane: { $card }
cards-resumed = Zawieszona fiszka „{ $term }” wraca do powtórek.
cards-duplicate = Tę fiszkę już masz: { $card }
cards-deleted = Usunięte: { $card }
cards-restored = Przywrócone: { $card }
cards-undo-button = Cofnij
cards-column-id = Nr
cards-column-term = Zwrot
cards-column-meaning = Znaczenie
cards-column-level = Poziom
cards-column-due = Termin
cards-column-reviews = Powtórki
cards-column-lapses = Wpadki
cards-column-dictionary = Według słownika
cards-checked = Fiszki: { $count }. Słownik potwierdza: { $confirmed }, nie rozstrzyga: { $unknown }, ma wątpliwości: { $doubted }.
cards-checked-how = Słownik nie zna wszystkich znaczeń, więc niczego nie zmieniam. Fiszkę poprawisz tak: pablo cards edit NR --meaning ZNACZENIE
cards-doubt-meaning = 📖 Według słownika { $term } to „{ $meaning }”.
cards-doubt-article = 📖 Według słownika mówi się { $term }.
cards-take-button = Popraw: { $card }
cards-other-sense = 🗂 Na twojej fiszce { $term } to na razie „{ $meaning }”.
cards-sense-button = Dopisz „{ $sense }” do { $term }
cards-sense-typed = Nowe znaczenie dopiszesz tak: { $command }
cards-proposed = Według słownika: { $cards }. Zapisz albo napisz własne znaczenie.
cards-proposed-only = Według słownika: { $cards }.
cards-save-button = Zapisz: { $card }
cards-delete-button = Usuń: { $term }
cards-changed = Poprawione: { $card }
cards-unchanged = Bez zmian. Na fiszce jest już: { $card }
cards-gone = Tej fiszki już nie ma.
