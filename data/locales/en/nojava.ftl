## Where the quiz and the workshop are closed, nojava-<key> stands in for <key>. None of these speaks of code.

nojava-war-why-lab = Keep playing with /war.
nojava-war-why-fell = 💥 **The victim falls.** It has no defence.
nojava-war-why-fell-no-shield = 💥 **The victim falls.** The elf has no shield.
nojava-war-why-no-license = **The attack fails.** Elves and goblins cannot kill.
nojava-war-why-too-young = **The attack fails.** A dragon under { $age } cannot kill.
nojava-war-why-rule-no-wand = **The attack fails.** A genie needs a wand.
nojava-war-why-rule-fellow-genie = **The attack fails.** A genie never kills another genie.
nojava-war-why-rule-immortal = **Blocked.** Nobody kills a dragon.
nojava-war-why-rule-shield = **Blocked.** A shield stops every attacker.
nojava-teacher-paused-credit = Games that are under way wait for you.
nojava-teacher-help-about-staff = Set the time zone in the settings, choose the daily games in the course plan, and turn on the daily post.
