## Where the quiz and the workshop are closed, nojava-<key> stands in for <key>. None of these speaks of code.

nojava-war-why-lab = Sigue jugando con /war.
nojava-war-why-fell = 💥 **La víctima cae.** No tiene defensa.
nojava-war-why-fell-no-shield = 💥 **La víctima cae.** El elfo no tiene escudo.
nojava-war-why-no-license = **El ataque falla.** Los elfos y los duendes no pueden matar.
nojava-war-why-too-young = **El ataque falla.** Un dragón de menos de { $age } años no puede matar.
nojava-war-why-rule-no-wand = **El ataque falla.** Un genio necesita una varita.
nojava-war-why-rule-fellow-genie = **El ataque falla.** Un genio nunca mata a otro genio.
nojava-war-why-rule-immortal = **Ataque bloqueado.** Nadie mata a un dragón.
nojava-war-why-rule-shield = **Ataque bloqueado.** Un escudo detiene a cualquier atacante.
nojava-teacher-paused-credit = Las partidas en curso te esperan.
nojava-teacher-help-about-staff = Elige la zona horaria en los ajustes, escoge los juegos diarios en el plan del curso y activa la publicación diaria.
