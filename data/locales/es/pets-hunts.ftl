### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-pet-hunt = Elige una criatura salvaje para combatir y descubre especies nuevas
command-pet-species = Abre el libro de todas las especies, con imágenes

pets-button-hunt = Caza
pets-today-no-pet = **Caza** · Consigue tu primera mascota y úsala para combatir contra criaturas salvajes.
pets-today =
    { $left ->
        [0] **Caza** · Ya usaste la energía de hoy. { $name } está en el nivel { $level }.
       *[other] **Caza** · Elige contra quién combate { $name }. Aún tienes { $left } de energía.
    }

pets-hunt-title = Caza: elige un rival
pets-hunt-adopted = 🎉 ¡**{ $name }** es tu primera mascota! Cazar gasta 1 de energía, y vencer da XP (experiencia).
pets-hunt-adopted-special = ✨ ¡**{ $name }** es tu primera mascota, y es especial! Cazar gasta 1 de energía, y vencer da XP (experiencia).
pets-hunt-changed = Ese botón era antiguo y no gastó energía.
pets-hunt-opponent = **{ $number }. { $name }** · nivel { $level }
pets-hunt-new = { $line } · nueva
pets-hunt-rare = { $line } · ⭐
pets-hunt-odds = **{ $chance }** de ganar **{ $xp } XP**
pets-hunt-match-strong = { $odds } · ventaja
pets-hunt-match-resisted = { $odds } · desventaja
pets-hunt-unlocks = ⭐ ¡Rara! Véncela y podrás adoptarla.
pets-hunt-picture = Criaturas salvajes: { $names }
pets-hunt-footer = Tu mascota: { $pet } · { $energy }
pets-hunt-too-strong = Las tres son fuertes para tu mascota. Las próximas serán de su nivel.
pets-button-fight = Contra { $number }
pets-button-hunt-rest = Jugar todo por mí ({ $count })
pets-button-hunt-some = Jugar { $count } por mí
pets-hunt-menu = Cazar con otra mascota
pets-hunt-pet-choice = { $tag } · nivel { $level }
pets-hunt-pet-chances = Probabilidades: { $chances }
pets-hunt-done = ⚡ Ya usaste toda la energía de hoy. Tendrás más { $when }.

pets-hunt-result-won = 🏆 **{ $name }** vence a { $wild } salvaje y queda con { $hp } HP.
pets-hunt-result-lost = **{ $name }** pierde contra { $wild } salvaje, que queda con { $hp } HP. La probabilidad de ganar era del { $chance }. Tu mascota conserva toda su XP.
pets-hunt-result-draw = 🤝 **{ $name }** y { $wild } salvaje no logran vencerse, así que hay empate.
pets-hunts-title = Ganaste { $wins } de { $count } cazas
pets-hunts-all-lost = Tu mascota conserva todos sus XP. Puedes adoptar una más fuerte.
pets-hunt-earned = ⭐ Ya puedes adoptar a **{ $names }**.
pets-hunt-noted = 📖 Novedad en tu libro: { $names }.
pets-button-next-hunt = Siguiente caza
pets-button-adopt-one = Adoptar a { $name }

pets-first-find = ⭐ ¡**{ $owner }** es la primera persona de aquí en vencer a **{ $names }**!
pets-arrivals = 🐾 Novedades en las cazas de esta semana: **{ $names }**.

pets-button-book = Libro de especies
pets-book-title = Especies: { $beaten } de { $total } vencidas
pets-book-footer = Semana { $week } · { $page }
pets-book-entry = **{ $number }. { $name }** · { $hp } HP · ataque { $attack }
pets-book-status-free = { $element } · adoptable
pets-book-status-beaten = { $element } · ✅ adoptable
pets-book-status-earned = { $element } · ✅ ya es adoptable
pets-book-status-roaming = { $element } · ⭐ véncela en una caza
pets-book-status-coming = { $element } · 🔒 llega en la semana { $week }
pets-book-picture = Las formas joven y evolucionada de { $names }
pets-book-menu = Adoptar una de estas
pets-beat-it-first = { $name } solo vive en estado salvaje. Para adoptar esta especie, véncela primero con /pet hunt. Para ver cuándo llega, usa /pet species.
pets-species-more = … y más. Escribe un nombre, o elige esto para verlas todas

pets-species-replacing =
    { $count ->
        [one] ⚠️ El bot ya tiene una especie llamada { $names }. La tuya ocupa su lugar en este servidor. Para recuperar la del bot, usa /species remove.
       *[other] ⚠️ El bot ya tiene especies llamadas { $names }. Las tuyas ocupan su lugar en este servidor. Para recuperar una de las del bot, usa /species remove.
    }
pets-species-too-weak =
    { $count ->
        [one] ⚠️ { $names } es demasiado débil para evolucionar. Casi nunca ganará un combate salvaje, así que no llegará al nivel { $level }. Quita la especie con /species remove y añádela de nuevo con unos 40 HP y 5 de ataque.
       *[other] ⚠️ { $names } son demasiado débiles para evolucionar. Casi nunca ganarán un combate salvaje, así que no llegarán al nivel { $level }. Dales unos 40 HP y 5 de ataque, y usa /species import otra vez.
    }
