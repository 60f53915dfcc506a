### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-pet-duel = Reta a alguien de tu clase a un duelo de tres mascotas. Puede responder hasta el final de mañana
    .target = A quién retas

lineup-button-duels = Duelos
lineup-today-answer = **Duelos** · { $name } te retó. Elige tu orden.
lineup-today-result = **Duelos** · { $name } respondió a tu reto. Mira quién ganó.
lineup-today-declined = **Duelos** · { $name } rechazó tu reto.
lineup-today-expired = **Duelos** · Tu reto a { $name } caducó sin respuesta.
lineup-today-waiting = **Duelos** · Estás esperando la respuesta de { $name }.

lineup-title = Duelo con { $name }
lineup-rules = Cada rival pone tres mascotas en un orden secreto. Tu primera mascota lucha contra su primera, y así con las demás. Gana el duelo quien gane más de estos tres asaltos. Ninguna mascota lucha por encima del nivel { $level }.
lineup-rules-lent = El bot presta mascotas a quien tenga menos de tres.
lineup-their-pets = **Sus mascotas** (el orden es secreto)
lineup-lent = { $pet } · prestada
lineup-match-up = { $strong }→{ $weak }
lineup-match-ups = Daño 4×: { $pairs }
lineup-your-order = **Tu orden**
lineup-place = `{ $number }` { $pet }
lineup-tap = 👇 Elige mascota para el **asalto { $number } de 3**.
lineup-menu = Tu mascota para el asalto { $number }
lineup-button-rules = Reglas
lineup-ready = Después no podrás cambiarlo.
lineup-button-pet = { $name } · nivel { $level }
lineup-button-again = Volver a empezar
lineup-button-send = Retar en público
lineup-button-fight = Luchar en público

lineup-invitation-title = Duelo de tríos
lineup-invitation = **{ $challenger }** puso tres mascotas en un orden secreto. El duelo solo se juega si **{ $rival }** hace lo mismo dentro del plazo. No gasta energía.

    ⏳ **Plazo:** { $date } ({ $when }). Después, el reto queda cerrado.
lineup-challenged = { $rival }, ¡**{ $challenger }** te retó a un duelo!
lineup-declined = { $challenger }, **{ $rival }** rechazó tu reto.
lineup-ended-expired = El reto de **{ $challenger }** a **{ $rival }** caducó.
lineup-ended-cancelled = El reto de **{ $challenger }** a **{ $rival }** se canceló.
lineup-ended-played = El duelo entre **{ $challenger }** y **{ $rival }** ya se jugó.
lineup-button-answer = Elegir mi orden
lineup-button-open = Abrir el duelo
lineup-button-rivals = Retar a alguien
lineup-rivals = ¿A quién quieres retar? Primero salen los rivales más parejos. Para alguien que no esté en el menú, escribe /pet duel.
lineup-no-rivals = Aún no hay a quién sugerir. Cuando alguien de tu clase tenga mascota, podrás retarle aquí o escribir /pet duel.
lineup-rivals-menu = Elige a alguien
lineup-button-cancel = Cancelar el reto
lineup-sent = Tu reto se envió, y tu orden será secreto hasta que **{ $name }** responda. No hace falta que esperes aquí. El bot te avisará, y /today mostrará el resultado. El reto caduca { $when }.
lineup-still-open = Tu reto a **{ $name }** sigue abierto y caduca { $when }. Solo puedes tener uno a la vez, así que espera la respuesta o cancélalo.

lineup-answered = { $challenger }, ¡**{ $rival }** respondió!
lineup-result-won = 🏆 ¡{ $name } gana { $won }–{ $lost }!
lineup-result-draw = 🤝 El duelo termina en empate, { $won }–{ $lost }
lineup-draw-earns-nothing = Un empate no da XP ni puntos.
lineup-side = **{ $name }:**
lineup-prize = **Premio para { $name }:**
lineup-fighter-lost = ▫️ { $pet }
lineup-fighter-draw = 🤝 { $pet }
lineup-fighter-won = 👑 { $pet }
lineup-button-rematch = Otro duelo

lineup-button-list = Mis duelos
lineup-list-title = Tus duelos de tríos
lineup-list-empty = Aún no has tenido duelos de tríos.
lineup-list-menu = Abrir un duelo
lineup-list-footer = Cada duelo se guarda aquí { $days } días.
lineup-summary-your-turn = ⚔️ { $name } espera tu respuesta
lineup-summary-waiting = ⏳ Estás esperando a { $name }
lineup-summary-won = 🏆 Ganaste { $won }–{ $lost } contra { $name }
lineup-summary-lost = ▫️ Perdiste { $won }–{ $lost } contra { $name }
lineup-summary-draw = 🤝 Empate { $won }–{ $lost } con { $name }
lineup-unplayed-declined = ▫️ Duelo con { $name }: rechazado
lineup-unplayed-cancelled = ▫️ Duelo con { $name }: cancelado
lineup-unplayed-expired = ▫️ Duelo con { $name }: el reto caducó

lineup-over = Ese reto ya terminó. Para lanzar otro, usa /pet duel.
lineup-not-kept = Ese duelo terminó y ya no se guarda. Un duelo se guarda { $days } días, salvo que uno de sus miembros borre sus datos.
lineup-not-yours = Ese duelo es entre otros dos miembros. Para empezar el tuyo, usa /pet duel.
lineup-out-of-date = Esa elección ya no vale, porque desde entonces tus mascotas cambiaron o enviaste un reto. Vuelve a empezar con /pet duel.
lineup-challenger-away = { $name } no puede jugar en este momento. Inténtalo más tarde.
lineup-one-at-a-time = Tienes un reto que sigue abierto, y solo puedes tener uno a la vez. Para verlo o cancelarlo, usa /pet duel.
lineup-answer-theirs = { $name } acaba de retarte. Para responder, usa /pet duel y elige a esa persona.
lineup-challenged-recently = Tu último reto a { $name } no se jugó, así que debes esperar antes de enviar otro. Esa persona sí puede retarte.
lineup-daily-limit = Solo puedes enviar { $count } retos a duelos de tríos al día.

## When a season ends. Staff read it before, and the class after.

lineup-season-loss =
    { $count ->
        [one] El fin de la temporada cancela { $count } reto abierto a un duelo de tríos.
       *[other] El fin de la temporada cancela { $count } retos abiertos a duelos de tríos.
    }
