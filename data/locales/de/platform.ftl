### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

### Glossar. Alle werden mit „du“ angesprochen.
### class (Menschen) = Kurs · class (Java) = Klasse · staff = Kursleitung · teacher = Lehrkraft
### student = Teilnehmende · member = Mitglied · student id = Kennung · class list = Kursliste
### credit = Teilnahmewertung, Wertung · gradebook = Notenliste · staff log = Protokoll
### points = Punkte · leaderboard = Rangliste · season = Saison · streak = Serie · energy = Energie
### exercise = Aufgabe · lab = Labor · daily post = Tagespost · nickname = Spitzname
### war = Krieg · arena = Arena · roster = Kreaturenliste · move = Zug · prediction = Tipp
### record (eines Kriegs) = Chronik · gear = Ausrüstung · wand = Zauberstab · shield = Schild
### dragon = Drache · elf = Elf · genie = Dschinn · goblin = Kobold · kill = töten, der Kill
### pet = das Pet · species = Art · hunt = Jagd · wild battle = wilder Kampf · level = Stufe
### line-up = Aufstellung · line-up duel = Aufstellungsduell · evolve = sich entwickeln
### attack damage = Angriffsschaden · faint = k. o. gehen · XP und HP bleiben
### board = Brett · daily board = Tagesbrett · deal = Partie · tile = Stein · layout = Layout · hint = Hinweis
### inherit = erben · override = überschreiben · cast = der Cast, casten · compile = kompilieren
### subclass = Unterklasse · parent class = Oberklasse · declared type = deklarierter Typ

only-in-servers = Menagerie wird auf einem Server gespielt.
outdated-command = Dieser Befehl ist veraltet. Mehr unter /help.
outdated-button = Dieser Button ist veraltet. Mehr unter /help.
button-not-yours = Dieser Button ist für die Person, die den Befehl benutzt hat. Mit /help startest du selbst.
too-fast = Du bist zu schnell. Mach etwas langsamer.
try-again-at = Versuch es { $wait } wieder, um { $time }.
handler-failed = Bei uns ist leider etwas schiefgegangen. Nichts wurde geändert. Bitte versuch es gleich noch einmal.

files-refused = ⚠️ Discord hat die Datei oder das Bild dieser Antwort nicht angenommen. Vielleicht sind Uploads auf diesem Server eingeschränkt.
reply-unshowable = Das hat geklappt, aber die Antwort ließ sich nicht anzeigen. Dein Spielstand ist sicher: Spiel weiter.
reply-below = Das hat geklappt. Die Antwort steht unten.
modal-not-opened = Das Formular ließ sich gerade nicht öffnen. Bitte versuche es noch einmal.
not-announced = ⚠️ Das hat geklappt, aber der Bot konnte die Nachricht nicht in { $channels } posten. Sag dem Kurs selbst Bescheid, oder erlaube dem Bot, dort Nachrichten zu senden und Links einzubetten.
not-announced-in-forum = ⚠️ Das hat geklappt, aber ein Forum nimmt keine Nachrichten des Bots an. Sag dem Kurs in { $channels } selbst Bescheid.

list-more = { $count } weitere
page-of = Seite { $number } von { $count }
pager-first = Anfang
pager-previous = Zurück
pager-next = Weiter
pager-last = Ende

field-missing = Der Wert für { $field } fehlt.
field-too-long = Der Wert { $typed } für { $field } hat { $length } Zeichen. Erlaubt sind höchstens { $limit }.
field-far-too-long = Der Wert { $typed } für { $field } hat zu viele Zeichen. Erlaubt sind höchstens { $limit }.
field-ambiguous = Der Wert { $typed } für { $field } lässt sich auf zwei Arten lesen. Schreib nur Ziffern, etwa { $digits }.
field-not-whole = Der Wert { $typed } für { $field } ist keine ganze Zahl von { $low } bis { $high }.
name-fits-several = { $typed } passt zu mehreren Namen. Welchen meinst du: { $choices }?
name-another = einen anderen
did-you-mean = Meinst du { $guess }?
cause-then-advice = { $cause } { $advice }

file-too-large = Die Datei ist größer als 1 MB. Speichere nur die Tabelle selbst, als .csv.
file-not-downloaded = Die Datei ist nicht vollständig von Discord angekommen. Bitte häng sie noch einmal an.
file-unpacks-too-large = Die Arbeitsmappe ist entpackt größer als { $limit } MB. Speichere nur das eine Blatt als .csv.
file-too-many-sheets = Die Arbeitsmappe hat mehr als { $limit } Blätter. Speichere nur das eine Blatt als .csv.
file-too-many-rows = Die Datei hat zu viele Zeilen. Erlaubt sind höchstens { $limit }.
file-no-rows = Die Datei hat keine Einträge. Schreib in jede Zeile einen, und zwar so: { $columns }.
unreadable-not-a-table = Die Datei ist keine Tabelle. Speichere sie als .csv, .tsv, .txt oder .xlsx.
unreadable-not-a-workbook = Die Datei ist keine lesbare Arbeitsmappe (.xlsx). Speichere sie neu als .xlsx oder .csv.
unreadable-far-cells = Die Arbeitsmappe hat Zellen weit außerhalb ihrer Tabelle. Speichere nur das eine Blatt als .csv.
unreadable-too-costly = Das Lesen der Datei braucht zu viel Zeit oder Speicher. Speichere nur die Tabelle selbst, als .csv.
unreadable-busy = Gerade werden zu viele Dateien gelesen. Bitte versuch es in einer Minute noch einmal.

file-not-imported = Nichts wurde importiert
file-line = Zeile { $line }: { $problem }
file-more-problems =
    { $count ->
        [one] … und { $count } weitere Zeile. Alle stehen in der angehängten Liste.
       *[other] … und { $count } weitere Zeilen. Alle stehen in der angehängten Liste.
    }
file-try-again = Korrigiere die Datei und importiere sie dann noch einmal.
file-no-header = Ohne Kopfzeile gelten die Spalten { $columns }.
file-open-quote = Hier wird ein Anführungszeichen geöffnet, aber nie geschlossen.
file-too-wide = Sie hat mehr als { $limit } Werte. Lösche die Spalten, die du nicht brauchst.
header-column-twice = Die Kopfzeile hat die Spalte { $column } zweimal.
header-column-missing = In der Kopfzeile fehlt die Spalte { $column }. Sie braucht { $columns }.
row-not-a-title = { $text } sieht wie ein Eintrag aus, nicht wie ein Titel. Schreib die Zeile wie die anderen Einträge und setz sie dazu, oder lösche sie.
row-one-value = Sie hat nur einen Wert. Trenne { $columns } mit Kommas.
row-wider-than-header = Sie hat { $width } Werte, aber die Kopfzeile nennt { $columns }. Setz einen Wert mit Komma in Anführungszeichen, oder benenne jede Spalte.
row-spare-values = Sie hat mehr Werte, als ein Eintrag braucht. Beginne für jeden Namen eine neue Zeile, oder schreib eine Kopfzeile, die jede Spalte benennt.
row-split-number = "{ $first },{ $second }" sind zwei Werte. Wenn es einer sein soll, schreib { $first }{ $second }.
row-name-twice = { $name } steht schon in Zeile { $line }.
