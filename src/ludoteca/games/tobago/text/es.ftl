title = Tobago
seat-0 = Rojo
seat-1 = Azul
seat-2 = Amarillo
seat-3 = Violeta

## Opciones de la mesa

option-hand = Pistas en la mano
option-hand-standard = Cuatro, o seis con dos jugadores
option-hand-six = Siempre seis
option-opening = Pistas iniciales
option-opening-standard = Una por jugador, con su rosa
option-opening-four = Una en cada mapa, sin rosa

## Componentes

terrain-beach = Playa
terrain-jungle = Selva
terrain-scrub = Matorral
terrain-river = Río
terrain-lake = Lago
terrain-mountain = Montaña
terrain-crown = La mayor
map-grey = gris
map-brown = marrón
map-black = negro
map-white = blanco
title-grey = Mapa gris
title-brown = Mapa marrón
title-black = Mapa negro
title-white = Mapa blanco
facing-north = norte
facing-north-east = noreste
facing-south-east = sureste
facing-south = sur
facing-south-west = suroeste
facing-north-west = noroeste
power-clue = Pista extra
power-drive = Viaje extra
power-remove = Quitar marcador
power-exchange = Mano nueva
card-gold = { $gold } de oro
card-curse = una maldición
pile-clues = Mazo de pistas
pile-treasure = Mazo de tesoros
pile-gold = Tu oro

## Pistas

clue-in-beach = En una playa
clue-not-in-beach = No está en una playa
clue-by-beach = Junto a una playa
clue-in-largest-beach = En la playa más grande
clue-by-largest-beach = Junto a la playa más grande
clue-in-jungle = En una selva
clue-not-in-jungle = No está en una selva
clue-by-jungle = Junto a una selva
clue-in-largest-jungle = En la selva más grande
clue-by-largest-jungle = Junto a la selva más grande
clue-in-scrub = En un matorral
clue-not-in-scrub = No está en un matorral
clue-by-scrub = Junto a un matorral
clue-in-largest-scrub = En el matorral más grande
clue-by-largest-scrub = Junto al matorral más grande
clue-in-river = En un río
clue-not-in-river = No está en un río
clue-by-river = Junto a un río
clue-in-largest-river = En el río más grande
clue-by-largest-river = Junto al río más grande
clue-in-lake = En un lago
clue-not-in-lake = No está en un lago
clue-by-lake = Junto a un lago
clue-in-largest-lake = En el lago más grande
clue-by-largest-lake = Junto al lago más grande
clue-in-mountain = En una montaña
clue-not-in-mountain = No está en una montaña
clue-by-mountain = Junto a una montaña
clue-in-largest-mountain = En la montaña más grande
clue-by-largest-mountain = Junto a la montaña más grande
clue-by-hut = Junto a una cabaña
clue-not-by-hut = No está junto a una cabaña
clue-sees-hut = A la vista de una cabaña
clue-not-sees-hut = No está a la vista de una cabaña
clue-by-palm = Junto a una palmera
clue-not-by-palm = No está junto a una palmera
clue-sees-palm = A la vista de una palmera
clue-not-sees-palm = No está a la vista de una palmera
clue-by-statue = Junto a una estatua
clue-not-by-statue = No está junto a una estatua
clue-sees-statue = A la vista de una estatua
clue-not-sees-statue = No está a la vista de una estatua
clue-by-ocean = Junto al mar
clue-not-by-ocean = No está junto al mar
clue-sees-ocean = A la vista del mar
clue-not-sees-ocean = No está a la vista del mar
clue-not-by-river = No está junto a un río
clue-sees-river = A la vista de un río
clue-not-by-lake = No está junto a un lago
clue-not-by-mountain = No está junto a una montaña
clue-not-in-largest-jungle = No está en la selva más grande
clue-not-in-largest-scrub = No está en el matorral más grande
clue-not-in-largest-mountain = No está en la montaña más grande

## Qué hay que hacer

do-start = elegir una casilla de salida
do-play = jugar una pista
do-move = conducir
do-swap = cambiar de cartas
do-raise = desenterrar el tesoro
do-on = seguir conduciendo ({ $legs ->
        [one] queda 1 tramo
       *[other] quedan { $legs } tramos
    })
do-amulet = gastar un amuleto
do-end = terminar el turno
do-clue = jugar una pista extra
do-drive = hacer un viaje extra
do-remove = quitar un marcador
do-reveal = descubrir la primera carta del tesoro
do-offer = tomar el { $gold } o pasar
do-curse = pagar la maldición
do-reopen = reabrir el mapa { $map } con una pista

action-start = Salir de { $cell }
action-drive = Conducir hasta { $cell }: { $legs } { $legs ->
        [one] tramo
       *[other] tramos
    }
action-clue = Añadir «{ $clue }» al mapa { $map }: { $count ->
        [one] tesoro localizado
       *[other] quedan { $count } lugares
    }
action-raise = Desenterrar el tesoro { $map }
action-remove = Quitar el marcador { $map } de { $cell }
action-amulet = Gastar un amuleto: { $power }
action-exchange = Cambiar toda tu mano
action-end = Terminar turno
action-stay = No moverse
action-reveal = Descubrir
action-take = Tomar el { $gold }
action-pass = Pasar
action-lose-amulet = Entregar un amuleto
action-lose-gold = Perder tu mejor carta: { $gold } de oro

## El registro

log-start = { $seat } desembarca en { $cell }.
log-opening = «{ $clue }» abre el mapa { $map }: { $count ->
        [one] 1 lugar
       *[other] { $count } lugares
    }.
log-clue = { $seat } añade «{ $clue }» al mapa { $map }: { $count ->
        [one] queda 1 lugar
       *[other] quedan { $count } lugares
    }.
log-located = ¡El tesoro { $map } está en { $cell }!
log-remove = { $seat } quita el marcador { $map } de { $cell }.
log-exchange = { $seat } cambia { $count ->
        [one] 1 pista
       *[other] { $count } pistas
    }.
log-reshuffle = Las pistas descartadas se barajan y forman un mazo nuevo.
log-drive = { $seat } conduce hasta { $cell } en { $legs } { $legs ->
        [one] tramo
       *[other] tramos
    }.
log-stay = { $seat } no se mueve.
log-pick-up = { $seat } recoge el amuleto de { $cell }.
log-amulet = { $seat } gasta un amuleto: { $power }.
log-raise = { $seat } desentierra el tesoro { $map }: { $count } cartas.
log-peek = Miras una carta en secreto: { $gold } de oro.
log-peek-curse = Miras una carta en secreto: ¡una maldición!
log-turned = Sale una carta de { $gold } de oro.
log-take = { $seat } se queda el { $gold }.
log-pass = { $seat } deja pasar el { $gold }.
log-unwanted = Nadie quiere el { $gold }, y se descarta.
log-leftover = Sobra una carta de { $gold } de oro.
log-leftover-curse = Sobra una maldición, que sale del juego.
log-curse = ¡Una maldición! Se acabó el reparto.
log-lose-amulet = { $seat } se libra de la maldición con un amuleto.
log-lose-gold = { $seat } pierde una carta de { $gold } de oro por la maldición.
log-washed-up = Aparece un amuleto en { $cell }.
log-statues = Las estatuas giran.

## Jugadas no permitidas

refused-ocean = Eso es mar, y los todoterrenos no salen de la isla.
refused-start-first = Primero pon tu todoterreno en la isla.
refused-started = Tu todoterreno ya está en la isla.
refused-no-sharing = No se está repartiendo ningún tesoro.
refused-power-first = Primero usa el amuleto que has gastado: { $power }.
refused-no-amulet = No tienes amuletos.
refused-no-gold = No tienes cartas de oro.
refused-no-use-clue = Ahora no puedes jugar ninguna de tus pistas.
refused-no-use-remove = Ningún mapa tiene los marcadores puestos y más de uno en la isla.
refused-acted = Ya has hecho la acción de este turno. Para otra hace falta un amuleto.
refused-already-there = Tu todoterreno ya está ahí.
refused-too-far = { $cell } está a { $legs } tramos, y tienes { $left }.
refused-reopen-first = Primero reabre el mapa { $map } con una pista.
refused-curse-first = Primero paga la maldición.
refused-reveal-first = Primero descubre una carta del tesoro.
refused-offer-first = Primero toma la carta que se ofrece, o pasa.
refused-not-in-hand = No tienes «{ $clue }» en la mano.
refused-no-roses = Todas tus rosas de los vientos están en los mapas, y no puedes marcar otra pista.
refused-removes-none = «{ $clue }» se cumple en todos los lugares del mapa { $map }. Una pista debe descartar al menos uno.
refused-leaves-none = «{ $clue }» no se cumple en ningún lugar del mapa { $map }. Una pista debe dejar al menos uno.
refused-not-located = El tesoro { $map } aún no se puede desenterrar: podría estar en { $count } lugares.
refused-not-there = Para desenterrar el tesoro { $map }, tu todoterreno debe estar en su casilla.
refused-no-marker = No hay marcador { $map } en { $cell }.
refused-last-marker = El último marcador de un mapa es el tesoro, y no se quita.
refused-markers-not-out = Los marcadores del mapa { $map } solo se ponen cuando quedan { $count } lugares o menos.
refused-needs-amulet = Para quitar un marcador, gasta antes un amuleto.

## La mesa

part-island = La isla
part-sharing = Reparto del tesoro
part-record = Terrenos
part-hand = Tus pistas
part-maps = Las pistas de los mapas
part-map-row = Los mapas del tesoro
part-amulets = Acciones y amuletos
part-decks = Los mazos y tu oro
button-drive = Conducir
button-exchange = Cambiar
button-clue = Añadirla al mapa { $map }
note-clue = { $count ->
        [one] ¡Así queda localizado el tesoro!
       *[other] Quedarían los { $count } lugares claros.
    }
short-clue = Pista
short-drive = Viaje
short-remove = Quitar
short-exchange = Mano
next-clue = Conserva las casillas claras. ¿Qué mapa?
next-drive = Elige a qué casilla iluminada conducir.
next-remove = Elige el lugar que quieres descartar.
stat-gold = Oro
stat-cards = Cartas de oro
stat-amulets = Amuletos
stat-roses = Rosas de los vientos
standings-cards = Cartas de { $gold }
standings-total = Total
ending-deck = Se ha agotado el mazo de tesoros, y gana quien más oro tiene.
ending-limit = Tras 400 turnos aún quedaban tesoros en el mazo.
map-count = { $count ->
        [one] 1 lugar posible
       *[other] { $count } lugares posibles
    }
map-empty = Aún sin pistas
verdict = { $count ->
        [one] ¡quedaría localizado!
       *[other] dejaría { $count }
    }
verdict-removes-none = no vale: no descarta nada
verdict-leaves-none = no vale: no deja ninguno
dig-grey = El tesoro gris
dig-brown = El tesoro marrón
dig-black = El tesoro negro
dig-white = El tesoro blanco
dig-cursed = ¡El tesoro está maldito!
dig-cards = Boca abajo
dig-face-down = { $count } boca abajo
dig-refused = Sin dueño
dig-lost = Sin repartir
dig-peeked = Solo tú has visto
dig-no-peek = No has visto ninguna carta
omen-safe = En este tesoro no puede haber maldiciones.
omen-maybe = Alguna carta que no has visto podría ser una maldición.
omen-seen = ¡Has visto una maldición! Será la siguiente el { $percent } % de las veces.
record-title = Último tesoro

## Piezas ampliadas

hex-region = Forma parte de una región de { $count } casillas.
hex-largest = Forma parte de la región más grande de este terreno: { $count } casillas.
hex-hut = Aquí hay una cabaña.
hex-palm = Aquí hay una palmera.
hex-statue = Aquí hay una estatua.
hex-facing = Mira al { $facing }, así que su próximo amuleto aparecerá en { $cell }.
hex-gaze = Tras el próximo tesoro, la estatua de { $cell } pondrá aquí un amuleto.
hex-amulet = Aquí hay un amuleto. Detente encima para recogerlo.
hex-vehicle = { $seat } tiene aquí su todoterreno.
hex-located = Aquí está enterrado el tesoro { $map }.
hex-site = Lugar posible en estos mapas: { $maps }.
about-beach = Arena clara, siempre en la costa.
about-jungle = Bosque verde y espeso.
about-scrub = Hierba seca y arbustos.
about-river = Agua que corre. Cuenta como tierra: se puede conducir por ella y puede esconder un tesoro.
about-lake = Agua del interior. Cuenta como tierra: se puede conducir por ella y puede esconder un tesoro.
about-mountain = Picos grises. No cortan el paso ni la vista.
about-crown = Una corona roja señala la región más grande de cada terreno.
about-drive = Conduce hasta tres tramos. Un tramo es moverse dentro de una zona o dar un paso a la de al lado.
about-in = Deja solo las casillas de este terreno.
about-not-in = Descarta las casillas de este terreno.
about-by = Deja solo las casillas que lo tocan, no las suyas.
about-not-by = Descarta las casillas que lo tocan, pero no las suyas.
about-sees = Deja solo las casillas a uno o dos pasos. Nada tapa la vista.
about-not-sees = Descarta las casillas a uno o dos pasos, pero no la suya.
about-stuck = Ninguna pista del juego distingue estos lugares, así que puedes gastar tu acción en quitar uno.
about-amulets = Gasta los que quieras en tu turno, antes o después de tu acción, o guarda uno para librarte de una maldición.
about-supply = En la reserva: { $count }.
about-power-clue = Juega una pista más y ponle tu rosa.
about-power-drive = Conduce hasta tres tramos más. Puedes desenterrar un tesoro, pero no recoger amuletos.
about-power-remove = Descarta un lugar marcado, nunca el último de un mapa. No da rosa.
about-power-exchange = Descarta todas tus pistas y roba otras tantas.
about-clue-deck = { $count } en el mazo y { $discards } en el descarte. Cambiar de mano es tu acción del turno.
about-treasure-deck = Cartas que quedan: { $count }. La partida termina con el tesoro que agote este mazo.
about-safe = Cartas de arriba que seguro que son de oro: { $count }. Maldiciones por salir: { $curses }.
about-gold = Tus cartas quedan boca abajo hasta el final, cuando gana quien más oro tenga.
about-offer = Si la tomas, gastas tu rosa. Si pasas, se ofrece a la rosa siguiente y la tuya espera otra carta.
about-curse = Quien aún tenga una rosa esperando entrega un amuleto o su mejor carta de oro.
about-chest = Una carta por cada rosa y otra que nadie ha visto, barajadas juntas.
about-peeks = Has visto una carta por cada rosa tuya. Aquí se apaga cuando sale una del mismo valor, aunque podría ser otra carta.

## El tablero en texto

board-key = B playa, J selva, S matorral, R río, L lago, M montaña. Las columnas b, d, f… van media casilla más abajo.
board-objects = Cabañas: { $huts }. Palmeras: { $palms }.
board-statue = Estatua en { $cell }; mira al { $facing }, hacia { $gaze }.
board-amulets = Amuletos en la isla: { $cells }.
board-decks = Mazo de pistas: { $clues }. Mazo de tesoros: { $treasure }.
board-player = { $seat } en { $cell }. Oro: { $gold }. Cartas de oro: { $cards }. Amuletos: { $amulets }. Rosas: { $roses }.
board-hand = Tus pistas: { $clues }.
board-sharing = Rosas que esperan: { $queue }. Han salido: { $turned }. Boca abajo: { $count }. Has visto: { $peeked }.
