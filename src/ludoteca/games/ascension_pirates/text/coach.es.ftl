## Why a hint is a good move.

because-all = Juega primero tus cartas: no cuesta nada, y así sabes cuánto tienes para gastar.
because-play-first = Esta carta actúa sobre tu mano, así que juégala mientras aún tengas cartas entre las que elegir.
because-use = Funciona una vez por turno, y si no lo usas se pierde.
because-thukal = Thukal vale { $count } de honor, y después trabaja para ti en cada turno.
because-cultist = El poder que sobra se pierde al acabar el turno, y el Cultista lo convierte en honor.
because-monster = Derrotarlo da { $count } de honor al momento.
because-honor = Vale { $count } de honor al final.
because-late-honor = A estas alturas una carta cuenta sobre todo por su honor, y esta vale { $count }.
because-hero = Es mejor que la media de tu mazo, y deberías poder jugarla { $count ->
        [one] una vez
       *[other] unas { $count } veces
    }.
because-artifact = Se queda en juego, y deberías poder usarlo { $count ->
        [one] una vez
       *[other] unas { $count } veces
    }.
because-hoard = Viene con { $count ->
        [one] el tesoro
       *[other] los { $count } tesoros
    } que tiene debajo.
because-anchor = Tu barco está al lado, así que también ganas su efecto de Anclar ({ $anchor }).
because-anchorage = Junto a { $card }, conseguir esa carta da además su efecto de Anclar ({ $anchor }).
because-crew = Junto a { $card }, tu tripulación puede pagar lo que te falta, que es { $count }.
because-beside = Te deja junto a { $card }, una de las mejores presas a tu alcance.
because-on-the-way = Está de camino a { $card }, adonde llegas con el siguiente movimiento.
because-alongside = Te deja junto a { $seat }, a quien puedes abordar para quitarle un tesoro.
because-stars = Navegar activa el bono de una carta que has jugado.
because-flee = Te saca del Abismo antes de que Thukal te quite un tesoro.
because-board = Tú ganas un tesoro y { $seat } lo pierde, así que cuenta doble.
because-enough-runes = Con esas runas puedes pagar una carta de la fila a la que no llegabas.
because-enough-power = Con ese poder puedes derrotar a un monstruo de la fila al que no llegabas.
because-gain-runes = Las runas siempre sirven para una de las cartas siempre disponibles.
because-gain-power = Ninguna de las dos cosas te da para otra carta de la fila, y el poder siempre sirve contra el Cultista.
because-banish = Es peor que la media de tu mazo, así que sin ella robarás más a menudo las buenas.
because-keep-deck = Cada una de estas cartas aún te aporta más que tener un mazo más fino.
because-scuttle = Es la carta de la fila que menos te sirve, y puede que la sustituya otra mejor.
because-skip = Ninguna de las opciones te daría nada.
because-discard = Es la carta que menos te daría.
because-least = Es lo que menos echarás de menos.
because-end = Nada de lo que aún puedes pagar mejoraría tu mazo ni tu puntuación.
because-end-toll = Thukal te quitará un tesoro, pero ya no puedes hacer nada mejor.

## Each kind of decision, the first time that it comes up.

first-launch = Tu barco empieza en cualquier casilla: toca una. Cada una está junto a una carta de la fila, y tu tripulación solo ayuda a pagar esa carta. Empieza junto a una que quieras.
first-playing = Tus cartas dan runas para adquirir cartas y poder para derrotar monstruos. Tócalas una a una o pulsa Jugar todo. Casi nunca conviene guardarse ninguna.
first-acquiring = Las runas compran héroes y artefactos, que van a tu descarte y saldrán más adelante. Toca una carta iluminada para ver su precio. Compra cartas potentes al principio y cartas con mucho honor al final.
first-defeating = El poder derrota monstruos, que dan honor al momento. Toca un monstruo iluminado. El Cultista siempre está ahí para el poder que sobre.
first-sailing = Puedes navegar a una casilla conectada: tócala. Junto a una carta, tu tripulación ayuda a pagarla y ganas su efecto de Anclar. Así que navega primero y gasta después.
first-artifacts = Los artefactos y algunos tesoros se quedan ante ti y funcionan una vez por turno. Toca uno iluminado para usarlo. Revísalos antes de terminar cada turno.
first-boarding = Compartes casilla con un rival que tiene tesoros, así que puedes abordarlo. Toca los dos barcos para ver el precio. El rival elige qué tesoro te entrega.
first-end = Cuando acabes, pulsa Terminar turno para robar una mano nueva. Las runas y el poder que no gastes se pierden, pero la tripulación se conserva.
first-either = Esta carta da runas o poder, a tu elección. Pulsa lo que prefieras. Mira la fila para ver con cuál llegas a alguna carta.
first-banishing = Puedes desterrar para siempre una carta de tu mano o de tu descarte. Tócala o pasa. Sin las cartas iniciales flojas, las buenas salen antes.
first-scuttle = Puedes desterrar una carta de la fila, y otra ocupa su lugar. Tócala o pasa. Quita algo que quiera un rival y tú no puedas pagar.
first-free = Un efecto te deja conseguir una carta sin pagar, hasta cierto coste. Toca una iluminada. Suele convenir la más cara, sobre todo si tiene tesoros debajo.
first-losing = Tienes que renunciar a una de estas cartas, y tú eliges cuál. Toca la que menos te aporte.
