## Why a hint is a good move.

because-start = Desde ahí un solo viaje alcanza el { $share } % de la isla, así que pocos tesoros te quedarán lejos.
because-raise = Al desenterrarlo ganas una rosa de los vientos más, y esa rosa elige carta la primera.
because-keep-amulet = Guarda el amuleto: más adelante puede darte una acción mejor o librarte de una maldición.
because-end = Nada de lo que aún puedes hacer en este turno te acerca a más oro.
because-exchange = Tus pistas te darían poco ahora, y una mano nueva debería encajar mejor en los mapas.
because-exchange-stuck = Ninguna de tus pistas encaja en ningún mapa, así que necesitas otras.
because-amulet-clue = Una pista extra bien vale el amuleto.
because-amulet-drive = Un viaje extra bien vale el amuleto.
because-amulet-remove = Quitar un marcador bien vale el amuleto.
because-rose = Pone tu rosa de los vientos en el mapa { $map }, con derecho a parte de ese tesoro, y { $count ->
        [one] lo localiza
       *[other] deja { $count } lugares posibles
    }.
because-narrows = { $count ->
        [one] Localiza el tesoro { $map }
       *[other] Deja el mapa { $map } en { $count } lugares
    }.
because-on-site = Quedas justo sobre el tesoro { $map }, a punto para desenterrarlo.
because-first-there = Así puedes llegar al tesoro { $map } antes que nadie.
because-amulet = Recoges un amuleto, que da una acción extra o te libra de una maldición.
because-nearer = Te deja en buen sitio para alcanzar los tesoros y amuletos de la isla.
because-central = Desde ahí tienes buena parte de la isla a un viaje, aparezca donde aparezca el próximo tesoro.
because-take = { $gold } de oro seguro es tanto como esta rosa puede esperar de las cartas que faltan.
because-pass = Si espera, tu rosa puede aspirar a más de { $gold } de oro, aun contando con las maldiciones.
because-lose-amulet = Ahora un amuleto vale menos para ti que tu mejor carta, de { $gold } de oro.
because-lose-gold = Tu mejor carta es solo de { $gold } de oro, y un amuleto debería darte más.
because-reveal = El reparto empieza cuando descubres la primera carta.
because-reopen = Cualquier pista pone tu rosa en el mapa nuevo, y esta te deja la mano más útil.

## Each kind of decision, the first time that it comes up.

first-start = Elige dónde empieza tu vehículo tocando cualquier casilla de la isla. Cruzar una zona de terreno cuesta un solo tramo, así que una zona grande y central lo deja todo cerca.
first-clues = En tu turno juegas una pista o conduces. Toca una pista de tu mano y luego un mapa iluminado: descarta lugares y añade tu rosa de los vientos. Cada rosa da una carta de tesoro, así que al principio juega pistas.
first-raising = Estás en el único lugar que le queda a un tesoro, así que puedes desenterrarlo. Pulsa el botón para hacerlo. Añades una rosa más, que elige la primera.
first-driving = En vez de jugar una pista puedes conducir hasta tres tramos: un tramo es moverse dentro de una zona o pasar a la de al lado. Toca Conducir o tu vehículo, y luego una casilla iluminada. Conduce cuando haya un tesoro localizado o un amuleto a tu alcance.
first-exchange = Puedes gastar el turno en cambiar toda tu mano. Toca Cambiar. Hazlo solo cuando ninguna de tus pistas encaje en un mapa.
first-end = Tras tu acción aún puedes gastar amuletos o desenterrar un tesoro sobre el que estés. Cuando acabes, pulsa Terminar turno.
first-reveal = Quien tiene rosas ha mirado una carta por cada una, y ahora están barajadas. Toca el montón para descubrir la primera. Recuerda lo que has visto.
first-sharing = Cada carta se ofrece a las rosas por orden, empezando por la más reciente. Toca la carta para quedártela y gastar tu rosa, o pulsa Pasar y espera otra mejor. Si has visto una maldición, toma lo que puedas.
first-curses = Una maldición acaba con el reparto, y aún tenías una rosa esperando. Elige lo que vas a pagar: un amuleto o tu mejor carta de oro. El amuleto suele salir más barato.
first-reopening = El tesoro ya está repartido, y te toca a ti reabrir su mapa. Toca una pista y luego el mapa. Es una rosa gratis: usa la pista que peor encaje en los demás.
first-remove = Tu amuleto descarta un lugar de un tesoro. Toca el marcador que quieras quitar. Si quedan dos, deja aquel al que puedas llegar antes.
first-amulets = Un amuleto da una pista extra, un viaje extra, una mano nueva o quitar un marcador. Toca un botón verde sobre tu mano. Guardar uno también protege tu oro de una maldición.
