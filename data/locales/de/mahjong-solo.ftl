### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-mahjong-solo = Spiel dein eigenes Tagesbrett. Nur du siehst es
command-mahjong-results = Sieh, wie der Kurs beim Tagesbrett abgeschnitten hat
command-mahjong-describe = Lies ein Brett als Text: was jeder freie Stein aufdecken oder freigeben würde

mahjong-solo-today-open = **Tagesbrett** · Räum das heutige Mah-Jongg-Brett ab.
mahjong-solo-today-begun =
    { $pairs ->
        [0] **Tagesbrett** · Dein Brett wartet auf dich.
        [one] **Tagesbrett** · Du hast { $pairs } Paar genommen. Spiel weiter.
       *[other] **Tagesbrett** · Du hast { $pairs } Paare genommen. Spiel weiter.
    }
mahjong-solo-today-done = **Tagesbrett** · Du hast es in { $duration } abgeräumt.

mahjong-solo-title = Tagesbrett · { $layout } · { $day }
mahjong-solo-status = **Noch { $tiles } Steine** · { $hints ->
        [one] { $hints } Hinweis
       *[other] { $hints } Hinweise
    } · { $stepsBack ->
        [one] { $stepsBack } Schritt zurück
       *[other] { $stepsBack } Schritte zurück
    }
mahjong-solo-rules = Achte darauf, was jeder Stein blockiert. Jeder Button ist ein freier Stein: 🔵 Kreise, 🎋 Bambus, 萬 Zeichen.
mahjong-solo-introduction = Tippe auf je zwei passende weiße Steine, bis keiner übrig ist. Die Reihenfolge zählt. Ohne Hinweis gibt es { $bonus } Punkte extra.
mahjong-solo-left-today = Tagesbrett · { $layout } · noch { $tiles } Steine.
mahjong-solo-left-yesterday = Von gestern · { $layout } · noch { $tiles } Steine.
mahjong-solo-left-practice = Übung ohne Punkte · { $layout } · { $tiles } Steine.
mahjong-solo-stakes = Ein abgeräumtes Brett bringt 1 Punkt pro Paar, und { $bonus } extra, wenn du keinen Hinweis nutzt. Ein Paar aus einem Hinweis bringt nichts.
mahjong-solo-from-yesterday = Das ist das Brett von gestern. Du kannst es heute noch zu Ende spielen.
mahjong-solo-practice = Du hast dieses Brett geöffnet, bevor deine Daten gelöscht wurden. Dieses Spiel ist nur zum Üben, ohne Punkte und Platzierung.
mahjong-solo-prompt = Tippe auf zwei passende Steine.
mahjong-solo-picked = Du hast { $tile } gewählt. Tippe jetzt auf einen passenden Stein.
mahjong-solo-mismatch =
    ❌ { $first } passt nicht zu { $second }.
    Tippe jetzt auf einen Stein, der zu { $second } passt.
mahjong-solo-event-taken = Du hast { $first } und { $second } genommen.
mahjong-solo-undone =
    { $count ->
        [one] Du bist { $count } Zug zurückgegangen.
       *[other] Du bist { $count } Züge zurückgegangen.
    }
mahjong-solo-outdated = Dieser Button gehörte zu einer früheren Stellung. So sieht dein Brett jetzt aus.
mahjong-solo-stuck = 🚫 Kein Zug mehr möglich. Drück „Zurück“ und versuch ein anderes Paar, oder beginne mit „Neustart“ von vorn. „Hinweis“ sagt dir, wie weit du zurückmusst.
mahjong-solo-hint = 💡 Tippe auf { $first } und { $second }, die grünen Buttons. Dieses Paar bringt keine Punkte.
mahjong-solo-no-hint = Kein Hinweis gefunden, er zählt also nicht. Nimm ein Paar, oder frag noch einmal.
mahjong-solo-closed = Dieses Brett ist von einem früheren Tag und geschlossen. Spiel das heutige mit /mahjong solo.
mahjong-solo-gone = Dieses Brett wurde mit deinen Daten gelöscht. Öffne das heutige mit /mahjong solo.

mahjong-solo-button-open = Tagesbrett
mahjong-solo-button-no-words = Text aus
mahjong-solo-button-rows = Ganzes Brett
mahjong-solo-button-resume = Zurück zum Brett
mahjong-solo-button-share = Im Kanal teilen
mahjong-solo-button-today = Heute
mahjong-solo-button-yesterday = Gestern

mahjong-solo-score =
    { $hints ->
        [one] { $hints } Hinweis
       *[other] { $hints } Hinweise
    } · { $stepsBack ->
        [one] { $stepsBack } Schritt zurück
       *[other] { $stepsBack } Schritte zurück
    } · { $duration }
mahjong-solo-score-short = 💡{ $hints } ↩️{ $stepsBack } · { $duration }
mahjong-solo-cleared = 🎉 **Du hast das Brett abgeräumt!**
mahjong-solo-earned =
    { $points ->
        [0] Du hast keine Punkte bekommen.
        [one] Du hast **{ $points } Punkt** bekommen.
       *[other] Du hast **{ $points } Punkte** bekommen.
    }
mahjong-solo-bonus = Darin sind { $bonus } Punkte dafür, dass du keinen Hinweis genutzt hast.
mahjong-solo-tomorrow = Morgen kommt ein neues Brett.
mahjong-solo-new-day = Das war das Brett von gestern. Heute gibt es ein neues.
mahjong-solo-own-place = Du bist auf Platz **{ $place }** von { $cleared }.
mahjong-solo-own-score = Du: { $score }
mahjong-solo-results-today = Tagesbrett · heute
mahjong-solo-results-yesterday = Tagesbrett · gestern
mahjong-solo-count =
    { $count ->
        [0] Niemand hat dieses Brett abgeräumt.
        [one] { $count } Person hat dieses Brett abgeräumt.
       *[other] { $count } Personen haben dieses Brett abgeräumt.
    }
mahjong-solo-post = 🀄 Das Brett von gestern, gelöst von { $count }: { $names }
mahjong-solo-post-count = 🀄 Das Brett von gestern wurde von { $count } gelöst.
mahjong-solo-post-place = #{ $place } { $name }
mahjong-solo-place = **#{ $place }** { $name } · { $score }
mahjong-solo-unnamed = Jemand aus dem Kurs
mahjong-solo-order = Es zählen erst weniger Hinweise (💡), dann weniger Schritte zurück (↩️), dann die Zeit.
mahjong-solo-no-places = Die Kursleitung hat die Ranglisten hier ausgeschaltet. Es gibt also keine Plätze.
mahjong-solo-not-cleared = Du hast es noch nicht abgeräumt.
mahjong-solo-shared = 🀄 **{ $name }** hat das Tagesbrett vom { $day } abgeräumt: { $score }
mahjong-solo-shared-before = Du hast dieses Ergebnis schon geteilt. Die Ergebnisse des Kurses siehst du mit /mahjong results.
mahjong-solo-nothing-to-share = Für diesen Tag hast du kein Ergebnis zum Teilen. Öffne dein Brett mit /mahjong solo.

mahjong-words-title-solo = Dein Tagesbrett als Text
mahjong-words-title-shared = Brett des Kanals als Text
mahjong-words-more = Weiter: was jeder Stein blockiert, alle Reihen.
mahjong-words-free-heading = **Die freien Steine, und was passiert, wenn du sie nimmst.** Ebene 1 ist die unterste. Reihe 1, Spalte 1 ist oben links.
mahjong-words-position = Ebene { $layer }, Reihe { $row }, Spalte { $column }
mahjong-words-tile = { $tile }, { $position }.
mahjong-words-releases = Der Stein gibt { $tiles } frei.
mahjong-words-uncovers-free =
    { $count ->
        [one] Der Stein deckt { $count } Stein auf, der dann frei ist.
       *[other] Der Stein deckt { $count } Steine auf, die dann frei sind.
    }
mahjong-words-uncovers-blocked =
    { $count ->
        [one] Der Stein deckt { $count } Stein auf, der dann auf beiden Seiten Nachbarn hat.
       *[other] Der Stein deckt { $count } Steine auf, die dann auf beiden Seiten Nachbarn haben.
    }
mahjong-words-shares =
    { $count ->
        [one] Der Stein liegt auf { $count } Stein, den auch ein anderer bedeckt.
       *[other] Der Stein liegt auf { $count } Steinen, die auch von anderen bedeckt sind.
    }
mahjong-words-nothing = Der Stein deckt nichts auf und gibt nichts frei.
mahjong-words-rows-heading = **Alle Reihen, von links nach rechts.** Nur freie Steine haben Buchstaben.
mahjong-words-run = Ab { $position }: { $tiles }.
mahjong-words-hidden =
    { $count ->
        [one] { $count } verdeckter Stein
       *[other] { $count } verdeckte Steine
    }
mahjong-words-button-again = Aktualisieren
mahjong-words-button-solo = Mein Tagesbrett
mahjong-words-button-shared = Brett dieses Kanals
mahjong-words-no-board = Gerade wird kein Brett gespielt, das sich beschreiben lässt. Öffne dein eigenes mit /mahjong solo, oder starte mit /mahjong start eins für diesen Kanal.

export-heading-board-hints = Hinweise, die du auf gemeinsamen Mah-Jongg-Brettern bekommen hast
export-heading-solo-boards = Deine Mah-Jongg-Tagesbretter
export-field-pairs = Genommene Paare
export-field-hints = Hinweise
export-field-steps-back = Schritte zurück
export-field-seconds = Sekunden bis zum Abräumen
export-field-is-in-words = Als Text angezeigt
export-limit-daily-boards = Mah-Jongg-Tagesbretter
