## Where the quiz and the workshop are closed, nojava-<key> stands in for <key>. None of these speaks of code.

nojava-war-why-lab = Spiel weiter mit /war.
nojava-war-why-fell = 💥 **Das Opfer fällt.** Es hat keinen Schutz.
nojava-war-why-fell-no-shield = 💥 **Das Opfer fällt.** Der Elf hat keinen Schild.
nojava-war-why-no-license = **Der Angriff scheitert.** Elfen und Kobolde können nicht töten.
nojava-war-why-too-young = **Der Angriff scheitert.** Ein Drache unter { $age } kann nicht töten.
nojava-war-why-rule-no-wand = **Der Angriff scheitert.** Ein Dschinn braucht einen Zauberstab.
nojava-war-why-rule-fellow-genie = **Der Angriff scheitert.** Ein Dschinn tötet nie einen anderen Dschinn.
nojava-war-why-rule-immortal = **Abgewehrt.** Niemand tötet einen Drachen.
nojava-war-why-rule-shield = **Abgewehrt.** Ein Schild hält jeden Angreifer auf.
nojava-teacher-paused-credit = Laufende Spiele warten auf dich.
nojava-teacher-help-about-staff = Stelle die Zeitzone ein, wähle im Kursplan die täglichen Spiele und schalte den Tagespost ein.
