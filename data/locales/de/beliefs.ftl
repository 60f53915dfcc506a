## Each wrong belief has a name, a sentence about the code at hand, and a lesson

belief-name-fields-shared = Objekte teilen ihre Felder
belief-here-fields-shared = Jedes { $class }-Objekt hat sein eigenes { $field }, denn das Feld ist nicht statisch.
belief-lesson-fields-shared = Jedes `new` erzeugt ein Objekt mit eigenen Feldern. Stammen `a` und `b` aus zwei `new`, lässt `a.hp = 1` den Wert `b.hp` unverändert.
belief-name-name-means-field = Ein Name meint immer das Feld
belief-here-name-means-field = Hier heißt auch ein Parameter oder eine lokale Variable { $name }. Ohne `this.` geht die Zuweisung dorthin und nicht an das Feld.
belief-lesson-name-means-field = Ein Parameter verdeckt ein gleichnamiges Feld. In `Imp(int hp)` ändert `hp = hp` nichts, und `this.hp = hp` setzt das Feld.
belief-name-initializer-runs-last = Der Startwert eines Felds schlägt den Konstruktor
belief-here-initializer-runs-last = Die Felder von { $class } bekommen zuerst ihre Startwerte. Der Rumpf des Konstruktors läuft danach.
belief-lesson-initializer-runs-last = Erst kommen die Startwerte, dann der Rumpf des Konstruktors. Mit `int hp = 5;` und `hp = 9;` im Konstruktor hat ein neues Objekt 9.
belief-name-free-constructor-stays = Es gibt immer einen leeren Konstruktor
belief-here-free-constructor-stays = { $class } hat einen eigenen Konstruktor, also fügt Java keinen ohne Argumente hinzu.
belief-lesson-free-constructor-stays = Java ergänzt einen leeren Konstruktor nur, wenn die Klasse keinen hat. Sobald du `Imp(int hp)` schreibst, kompiliert `new Imp()` nicht mehr.
belief-name-private-is-open = Wer das Objekt hat, sieht Privates
belief-here-private-is-open = { $member } ist privat, also darf nur Code in { $class } darauf zugreifen.
belief-lesson-private-is-open = Mit `private int hp;` kompiliert `a.hp` nur in dieser Klasse. Anderer Code muss eine Methode wie `a.getHp()` aufrufen.
belief-name-assignment-copies = Eine Zuweisung kopiert das Objekt
belief-here-assignment-copies = Die Zuweisung kopiert das { $class }-Objekt nicht. Beide Stellen verweisen danach auf dasselbe Objekt.
belief-lesson-assignment-copies = Eine Variable hält einen Pfeil auf ein Objekt. Nach `b = a` gibt es zwei Pfeile und ein Objekt, also ändert `b.hp = 1` auch `a.hp`.
belief-name-passing-copies = Die Übergabe kopiert das Objekt
belief-here-passing-copies = Der Parameter verweist auf das { $class }-Objekt des Aufrufers. Es entsteht keine Kopie.
belief-lesson-passing-copies = Eine Methode bekommt einen Pfeil auf das Objekt des Aufrufers. Steht in `hit(Imp x)` die Zeile `x.hp = 0`, ist `a.hp` nach `hit(a)` gleich 0.
belief-name-returning-copies = Eine Methode liefert eine Kopie
belief-here-returning-copies = { $method } liefert einen Verweis auf das { $class }-Objekt selbst und kopiert nichts.
belief-lesson-returning-copies = `return` gibt einen Pfeil auf dasselbe Objekt heraus. Nach `Imp b = list.get(0)` ändert `b.hp = 1` das Objekt in der Liste.
belief-name-parameter-changes-caller = Ein Parameter ändert die Variable des Aufrufers
belief-here-parameter-changes-caller = { $method } weist nur dem eigenen Parameter etwas zu. Die Variable des Aufrufers behält ihren Inhalt.
belief-lesson-parameter-changes-caller = Ein Parameter ist eine neue Variable. Steht in `reset(Imp x)` die Zeile `x = new Imp()`, verweist `a` nach `reset(a)` weiter auf das alte Objekt.
belief-name-same-compares-contents = == vergleicht den Inhalt
belief-here-same-compares-contents = Das sind zwei { $class }-Objekte mit gleichem Inhalt. `==` und `!=` fragen nur, ob es ein und dasselbe Objekt ist.
belief-lesson-same-compares-contents = `==` fragt, ob zwei Pfeile auf ein Objekt zeigen. `new String("a") == "a"` ist falsch. Für den Inhalt nimm `equals`.
belief-name-strings-change = Methoden ändern einen String
belief-here-strings-change = { $method } liefert einen neuen String. Der String, auf dem die Methode aufgerufen wurde, bleibt gleich.
belief-lesson-strings-change = Ein String ändert sich nie. `s.toUpperCase();` allein lässt `s` unverändert. Behalte das Ergebnis mit `s = s.toUpperCase();`.
belief-name-removal-leaves-gap = Entfernen hinterlässt eine Lücke in der Liste
belief-here-removal-leaves-gap = Wird das Element am Index { $index } entfernt, wird die Liste kürzer und alle späteren rücken auf.
belief-lesson-removal-leaves-gap = Eine Liste rückt zusammen. Aus `[a, b, c]` wird nach `remove(0)` die Liste `[b, c]`: Ihre Größe ist 2, und `get(0)` ist `b`.
belief-name-add-replaces = Einfügen an einem Index ersetzt
belief-here-add-replaces = `add` mit einem Index fügt ein und schiebt die späteren Elemente weiter. Nur `set` ersetzt.
belief-lesson-add-replaces = Bei `[a, b]` ergibt `add(0, x)` die Liste `[x, a, b]`, und `set(0, x)` ergibt `[x, b]`.
belief-name-list-stores-copy = Eine Liste speichert eine Kopie
belief-here-list-stores-copy = `add` legt einen Verweis auf genau dieses { $class }-Objekt in die Liste und kopiert nichts.
belief-lesson-list-stores-copy = Eine Liste hält Pfeile. Nach `list.add(a)` und `a.hp = 1` ist auch `list.get(0).hp` gleich 1.
belief-name-remove-by-value = Eine Zahl zu entfernen entfernt diesen Wert
belief-here-remove-by-value = Ein `int` ist für `remove` ein Index. Entfernt wird das Element am Index { $index }, nicht der Wert { $index }.
belief-lesson-remove-by-value = Bei `[1, 5]` entfernt `remove(1)` die 5 am Index 1. Für den Wert schreibe `remove(Integer.valueOf(1))`.
belief-name-static-per-object = Jedes Objekt hat sein eigenes statisches Feld
belief-here-static-per-object = { $field } ist statisch, also gibt es das Feld nur einmal für alle { $class }-Objekte.
belief-lesson-static-per-object = Ein statisches Feld gehört der Klasse. Mit `static int n;` meinen `a.n`, `b.n` und `Imp.n` dieselbe Variable.
belief-name-static-sees-object = Statischer Code sieht die Teile eines Objekts
belief-here-static-sees-object = { $name } braucht ein Objekt, und an dieser Stelle gibt es keines.
belief-lesson-static-sees-object = Eine statische Methode läuft ohne Objekt und hat kein `this`. `hp` geht dort nicht, aber mit einem `Imp x` geht `x.hp`.
belief-name-subclass-sees-private = Eine Unterklasse sieht Privates
belief-here-subclass-sees-private = { $member } ist in { $class } privat, also darf nicht einmal eine Unterklasse direkt darauf zugreifen.
belief-lesson-subclass-sees-private = Das Objekt einer Unterklasse hat die privaten Felder der Oberklasse, aber ihr Code darf sie nicht nennen. Rufe `getHp()` auf, oder mach das Feld `protected`.
belief-name-instanceof-exact-class = instanceof meint die genaue Klasse
belief-here-instanceof-exact-class = Jedes { $from }-Objekt hat auch den Typ { $to }, also ist dieses `instanceof` wahr.
belief-lesson-instanceof-exact-class = `instanceof` ist wahr für die Klasse des Objekts und jeden Typ darüber. Bei `Ogre extends Imp` ist `new Ogre() instanceof Imp` wahr.
belief-name-one-level-only = Vererbung reicht nur eine Stufe
belief-here-one-level-only = { $from } hat auch den Typ { $to }, über den Typ dazwischen.
belief-lesson-one-level-only = Typen werden bis ganz unten vererbt. Bei `Troll extends Ogre` und `Ogre extends Imp` ist jeder `Troll` ein `Imp`.
belief-name-parent-constructor-skipped = Der Konstruktor der Oberklasse läuft nicht
belief-here-parent-constructor-skipped = Ein Konstruktor von { $class } ruft zuerst `super()` in { $parent } auf, auch wenn das nicht dasteht.
belief-lesson-parent-constructor-skipped = Beginnt ein Konstruktor nicht mit `super(…)` oder `this(…)`, setzt Java dort `super();` ein. Die Oberklasse braucht also einen leeren Konstruktor, und der läuft.
belief-name-parent-constructor-last = Der Konstruktor der Oberklasse läuft zuletzt
belief-here-parent-constructor-last = Der Konstruktor von { $parent } ist fertig, bevor der Rest des Konstruktors von { $class } läuft.
belief-lesson-parent-constructor-last = Ein Objekt entsteht von oben nach unten. Bei `Ogre extends Imp` führt `new Ogre()` erst den Rumpf von `Imp()` aus, dann den von `Ogre()`.
belief-name-constructors-inherited = Konstruktoren werden vererbt
belief-here-constructors-inherited = { $class } erbt die Konstruktoren von { $parent } nicht. Die Klasse braucht eigene, die `super(…)` aufrufen.
belief-lesson-constructors-inherited = Auch wenn die Oberklasse `Imp(int hp)` hat, braucht `new Ogre(5)` einen Konstruktor `Ogre(int hp)`, in dem `super(hp);` stehen kann.
belief-name-fields-before-parent = Die Felder der Unterklasse kommen vor der Oberklasse
belief-here-fields-before-parent = Die Felder von { $class } bekommen ihre Startwerte erst, wenn der Konstruktor von { $parent } fertig ist.
belief-lesson-fields-before-parent = Die Reihenfolge ist: Konstruktor der Oberklasse, eigene Startwerte, eigener Rumpf. Solange die Oberklasse gebaut wird, ist `int hp = 5;` der Unterklasse noch 0.
belief-name-declared-type = Der Typ der Variable wählt die Methode
belief-here-declared-type = Die Klasse des Objekts wählt den Rumpf, egal welchen Typ die Variable hat. Also läuft { $real } und nicht { $wrong }.
belief-lesson-declared-type = Schau, was nach `new` steht. Nach `Imp a = new Ogre();` führt `a.cry()` das `cry` von `Ogre` aus, wenn es eines gibt.
belief-name-call-stays-in-parent = Ein Aufruf in der Oberklasse bleibt dort
belief-here-call-stays-in-parent = Auch in geerbtem Code ist `this` dasselbe Objekt. Der Aufruf erreicht also { $real } und nicht { $wrong }.
belief-lesson-call-stays-in-parent = `cry()` heißt `this.cry()`, und die Suche beginnt bei der Klasse des Objekts. Ruft `Imp.greet` bei einem `Ogre` die Methode `cry()` auf, läuft `Ogre.cry`.
belief-name-super-goes-to-top = super geht zur obersten Klasse
belief-here-super-goes-to-top = `super` nimmt die nächste Version darüber. Das ist { $real } und nicht { $wrong }.
belief-lesson-super-goes-to-top = `super` geht eine Stufe hoch. Bei `Troll extends Ogre` und `Ogre extends Imp` führt `super.cry()` in `Troll` aus, was ein `Ogre` ausführen würde.
belief-name-private-overridden = Private Methoden werden überschrieben
belief-here-private-overridden = { $real } ist privat, also wird die Methode von { $wrong } nicht überschrieben. Das ist eine andere mit gleichem Namen.
belief-lesson-private-overridden = Eine Unterklasse kann nicht überschreiben, was sie nicht sieht. Ist `Imp.cry` privat, führt `cry()` in `Imp` immer diese Methode aus.
belief-name-override-is-free = Beim Überschreiben ist alles erlaubt
belief-here-override-is-free = { $method } muss sich an { $parent } halten: nicht weniger offen sein, keinen fremden Typ liefern und keine Methode mit `final` ersetzen.
belief-lesson-override-is-free = Eine überschreibende Methode muss überall passen, wo die alte passt. `public int hp()` muss `public` bleiben und ein `int` liefern. Methoden eines Interfaces sind auch ungesagt `public`.
belief-name-override-runs-parent = Beim Überschreiben läuft auch der alte Rumpf
belief-here-override-runs-parent = { $real } ersetzt { $wrong }. Der alte Rumpf läuft nur dort, wo `super` ihn aufruft.
belief-lesson-override-runs-parent = Ein Aufruf führt einen Rumpf aus. Überschreibt `Ogre` die Methode `cry`, läuft der alte Rumpf nur, wenn im neuen `super.cry()` steht.
belief-name-compiler-sees-object = Der Compiler sieht die Klasse des Objekts
belief-here-compiler-sees-object = Die Klasse des Objekts ist { $from }, aber der Compiler sieht nur den Typ der Variable, { $to }.
belief-lesson-compiler-sees-object = Der Typ der Variable bestimmt, was du aufrufen darfst. Nach `Imp a = new Ogre();` braucht eine Methode, die nur `Ogre` hat, `((Ogre) a).smash()`.
belief-name-fields-overridden = Felder werden überschrieben
belief-here-fields-overridden = Das Objekt hat zwei Felder namens { $field }. Code, der es als { $parent } sieht, nutzt dessen Feld und nicht das von { $class }.
belief-lesson-fields-overridden = Nur Methoden werden überschrieben. Deklarieren beide Klassen `hp`, ist `a.hp` nach `Imp a = new Ogre();` das Feld von `Imp`.
belief-name-statics-overridden = Statische Methoden werden überschrieben
belief-here-statics-overridden = Eine statische Methode wählt der Compiler nach dem deklarierten Typ. Also läuft { $real } und nicht { $wrong }.
belief-lesson-statics-overridden = Eine statische Methode ignoriert das Objekt. Nach `Imp a = new Ogre();` bedeutet ein statisches `a.kind()` dasselbe wie `Imp.kind()`.
belief-name-cast-converts-object = Ein Cast verändert das Objekt
belief-here-cast-converts-object = Ein Cast zu { $to } prüft das Objekt nur. Seine Klasse bleibt { $from }.
belief-lesson-cast-converts-object = Ein Objekt behält seine Klasse für immer. `(Imp) ogre` führt weiter die Methoden von `Ogre` aus, und `(Ogre) new Imp()` wirft eine Exception.
belief-name-upcast-needs-cast = Nach oben braucht es einen Cast
belief-here-upcast-needs-cast = Jedes { $from }-Objekt hat auch den Typ { $to } und passt dort ohne Cast.
belief-lesson-upcast-needs-cast = Nach oben ist es immer sicher. Bei `Ogre extends Imp` kompiliert `Imp a = new Ogre();` so, wie es ist.
belief-name-downcast-needs-none = Nach unten braucht es keinen Cast
belief-here-downcast-needs-none = Nicht jedes { $from }-Objekt hat den Typ { $to }, also lehnt der Compiler es ohne Cast ab.
belief-lesson-downcast-needs-none = Nach unten braucht es einen Cast, egal was das Objekt ist. Nach `Imp a = new Ogre();` schreibe `Ogre b = (Ogre) a;`.
belief-name-abstract-has-objects = Eine abstrakte Klasse lässt sich erzeugen
belief-here-abstract-has-objects = { $class } ist abstrakt, also kann `new` kein solches Objekt erzeugen.
belief-lesson-abstract-has-objects = Mit `abstract class Pet` kompiliert `new Pet()` nie, auch wenn jede Methode einen Rumpf hat. Erzeuge eine Unterklasse: `Pet p = new Cat();`.
belief-name-abstract-is-no-type = Ein abstrakter Typ taugt nicht für Variablen
belief-here-abstract-is-no-type = `new` kann { $to } nicht selbst erzeugen, aber eine Variable dieses Typs kann jedes { $from }-Objekt halten.
belief-lesson-abstract-is-no-type = Abstrakte Klassen und Interfaces sind gute Typen für Variablen, Parameter und Arrays. `Pet p = new Cat();` kompiliert, nur `new Pet()` nicht.
belief-name-abstract-is-optional = Abstrakte Methoden darf man weglassen
belief-here-abstract-is-optional = { $type } ist nicht abstrakt und braucht daher einen Rumpf für { $method } aus { $parent }.
belief-lesson-abstract-is-optional = Eine Klasse ohne `abstract` braucht für jede geerbte abstrakte Methode einen Rumpf mit denselben Parametern, auch wenn niemand sie aufruft.
belief-name-default-wins = Die Default-Methode des Interfaces gewinnt
belief-here-default-wins = { $wrong } ist nur der Ersatz für den Notfall. Hier tritt { $real } an diese Stelle.
belief-lesson-default-wins = Eine Methode mit `default` läuft nur, wenn nichts Näheres einen Rumpf hat. Die Methode einer Klasse gewinnt, auch eine geerbte, ebenso die eines Unter-Interfaces.
belief-name-object-picks-overload = Die Klasse des Objekts wählt die Überladung
belief-here-object-picks-overload = Der Compiler wählt die Überladung nach den deklarierten Typen der Argumente. Also läuft { $real } und nicht { $wrong }.
belief-lesson-object-picks-overload = Die Überladung wird vor dem Lauf gewählt. Nach `Imp a = new Ogre();` ruft `feed(a)` die Methode `feed(Imp)` auf, auch wenn es `feed(Ogre)` gibt.
belief-name-first-overload = Die erste passende Überladung gilt
belief-here-first-overload = Die Reihenfolge der Methoden ist egal. { $real } passt genauer als { $wrong }.
belief-lesson-first-overload = Von den passenden Überladungen nimmt Java die genaueste. Bei `f(double)` und `f(int)` in jeder Reihenfolge ruft `f(1)` die Methode `f(int)` auf.
belief-name-overload-overrides = Der gleiche Name reicht zum Überschreiben
belief-here-overload-overrides = { $wrong } hat andere Parameter als { $real } und überschreibt die Methode daher nicht.
belief-lesson-overload-overrides = Überschreiben braucht dieselben Parametertypen. `equals(Imp o)` überlädt `equals(Object o)` nur. Schreibe `@Override`, dann prüft es der Compiler.
belief-name-equals-compares-fields = Das geerbte equals vergleicht Felder
belief-here-equals-compares-fields = Hier nutzt { $class } das `equals` von `Object`, und das ist nur für genau dasselbe Objekt wahr.
belief-lesson-equals-compares-fields = Solange eine Klasse `equals(Object)` nicht überschreibt, wirkt es wie `==`. Also ist `new Imp().equals(new Imp())` falsch.
belief-name-equals-is-same = equals ist dasselbe wie ==
belief-here-equals-is-same = Hier entscheidet { $real }. Das kann auch für zwei verschiedene Objekte wahr sein.
belief-lesson-equals-is-same = Eine Klasse kann `equals` überschreiben, um Inhalte zu vergleichen, wie `String`: `new String("a").equals("a")` ist wahr. Auch `contains` und `remove` einer Liste nutzen es.
