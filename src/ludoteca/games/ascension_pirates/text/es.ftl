title = Ascension: Piratas del Abismo
seat-0 = Coral
seat-1 = Ámbar
seat-2 = Jade
seat-3 = Violeta
option-crew = Tripulación inicial
option-crew-printed = La del reglamento: 0, 1, 2 y 3
option-crew-even = Más igualada: 0, 1, 1 y 2

## Cards

type-hero = Héroe
type-artifact = Artefacto
type-monster = Monstruo
type-treasure = Tesoro
faction-stars = Astrónomos
faction-tide = Hijos de la Marea
faction-brass = Flota de Latón
faction-drowned = Los Ahogados
card-apprentice = Aprendiz
card-militia = Milicia
card-buccaneer = Bucanero
card-mystic = Místico
card-infantry = Infantería Pesada
card-cultist = Sectario
card-thukal = Thukal
card-lookout = Vigía
card-parrot = Loro Pícaro
card-pilot = Práctico
card-harpooner = Arponera
card-mapmaker = Cartógrafa
card-navigator = Navegante
card-stormcaller = Tempestaria
card-admiral = Almirante Búho
card-compass = Brújula Fiel
card-spyglass = Catalejo
card-diver = Perlera
card-dolphin = Delfín Guía
card-singer = Cantora
card-smuggler = Nutria Tendera
card-elder = Tortuga Sabia
card-whale = Gran Ballena
card-queen = Reina del Mar
card-shrine = Altar de Coral
card-conch = Caracola
card-deckhand = Grumete
card-bosun = Contramaestre
card-recruiter = Reclutador
card-tinker = Autómata
card-bell = Campana
card-grapnel = Garfio
card-capstan = Cabrestante
card-foundry = Fundición
card-bombard = Bombarda
card-ironclad = Acorazado
card-rat = Rata de Bodega
card-wisp = Alma en Pena
card-corsair = Corsario Óseo
card-ferryman = Barquero
card-reaver = Saqueador
card-captain = Capitán Pálido
card-cutlass = Alfanje
card-lantern = Farol Fúnebre
card-flag = Bandera Negra
card-crab = Cangrejo Avaro
card-puffer = Pez Globo
card-jelly = Medusa
card-monkey = Mono Ladrón
card-shark = Tiburón
card-siren = Tritón Cruel
card-shipworm = Carcoma de Mar
card-crocodile = Viejo Caimán
card-squid = Gran Calamar
card-wreck = Espectro
card-serpent = Sierpe Marina
card-leviathan = Leviatán
card-doubloon = Doblón
card-ruby = Rubí
card-crown = Corona Hundida
card-rum = Ron Añejo
card-chart = Mapa Secreto
card-idol = Ídolo
card-keg = Pólvora

## Effects, and the text of a card

some-runes = { $count } { $count ->
        [one] runa
       *[other] runas
    }
some-power = { $count } de poder
some-crew = { $count } de tripulación
some-move = { $count } { $count ->
        [one] movimiento
       *[other] movimientos
    }
effect-runes = +{ $count } { $count ->
        [one] runa
       *[other] runas
    }
effect-power = +{ $count } de poder
effect-crew = +{ $count } de tripulación
effect-honor = +{ $count } de honor
effect-either = +{ $count } runas o +{ $count } de poder
effect-move = +{ $count } { $count ->
        [one] movimiento
       *[other] movimientos
    }
effect-draw = roba { $count } { $count ->
        [one] carta
       *[other] cartas
    }
effect-discard = descarta una carta
effect-banish = puedes desterrar una carta de tu mano o de tu descarte
effect-scuttle = puedes desterrar una carta de la fila
effect-slay = puedes derrotar gratis a un monstruo de coste { $count } o menos
effect-recruit = puedes adquirir gratis una carta de coste { $count } o menos
effect-raid = un abordaje gratis este turno
effect-sink = cada rival destruye uno de sus artefactos en juego
effect-mutiny = cada rival pierde { $count } de tripulación
effect-plunder = cada barco adyacente pone un tesoro debajo
effect-lure = todos pierden { $count } de tripulación
effect-castaways = todos ganan { $count } de tripulación
costs-runes = Cuesta { $count } { $count ->
        [one] runa
       *[other] runas
    }.
costs-power = Se derrota con { $count } de poder.
text-hero = Al jugarlo: { $effects }.
text-lasting = Una vez en cada turno tuyo: { $effects }.
text-priced = Una vez en cada turno tuyo, paga { $count } runas: { $effects }.
text-reward = Recompensa: { $effects }.
text-thukal = Recompensa: { $count } de honor, y te la quedas.
text-toll = Mientras Thukal esté en el Abismo, el barco que lo cruce o acabe allí su turno pone un tesoro debajo de ella.
text-sailed = A toda vela (tu barco se mueve este turno): { $effects }.
text-united = Cardumen (además de esta carta, juegas este turno un héroe de la Marea): { $effects }.
text-rigged = Aparejo (tienes dos o más artefactos en juego): { $effects }.
text-hunted = Caza (derrotas este turno a un monstruo que no sea el Sectario): { $effects }.
text-anchor = Anclar (te la llevas de la fila con tu barco adyacente): { $effects }.
text-fate = Destino (al entrar en la fila): { $effects }.
text-worth = Vale { $count } de honor al final.

## The table

part-chart = El Mar Fracturado y la fila central
part-harbour = Siempre disponibles
part-fleets = Los capitanes
part-hand = Tu mano
part-hold = Cartas y tesoros
short-cultist = Sectario
short-infantry = Infante
short-mystic = Místico
space = casilla { $number }
space-abyss = el Abismo
to-space = a la casilla { $number }
to-abyss = al Abismo
in-port = aún sin botar
space-help = Un barco aquí es adyacente a { $card }: su tripulación puede pagar esa carta, y se aplica Anclar si lo tiene.
abyss-help = El Abismo conecta con todas las casillas. Solo desde aquí puede la tripulación luchar contra Thukal.
ships-here = Barcos aquí: { $names }.
hoard = Viene con: { $cards }.
left = { $count ->
        [one] Queda
       *[other] Quedan
    } { $count }.
pool = Reserva de honor
pool-help = Queda { $count } de honor. Cuando se agote, se termina la ronda y acaba la partida.
centre = Mazo central
void = Vacío
void-help = Monstruos derrotados y cartas desterradas. Forman el nuevo mazo central cuando este se agota.
deck = Mazo
deck-help = Las cartas que faltan por salir. Nadie conoce su orden.
discards = Descarte
discards-help = Se baraja para formar un mazo nuevo cuando hay que robar y no quedan cartas.
gauge-runes = Runas
gauge-power = Poder
gauge-crew = Tripulación
gauge-move = Movimientos
runes-help = Las runas adquieren héroes y artefactos en cualquier lugar. Se pierden al acabar el turno.
power-help = El poder derrota monstruos en cualquier lugar. Se pierde al acabar el turno.
crew-help = La tripulación vale como runas o poder para la carta adyacente a tu barco. Se conserva entre turnos, hasta 10.
move-help = Tienes un movimiento por turno, y las cartas pueden dar más. Toca una casilla iluminada para navegar.
undone-play = Quedan cartas
undone-use = Quedan cartas por usar
undone-buy = Aún puedes adquirir
undone-defeat = Aún puedes derrotar
undone-board = Aún puedes abordar
undone-sail = Navegar da bonificación
undone-toll = Te cuesta un tesoro
in-play = Cartas de { $seat } en juego
choose-banish = O destierra de tu descarte
choose-destroy = Elige qué artefacto destruyes
choose-surrender = Elige qué tesoro entregas
fleet-ship = Barco: { $place }. Tripulación: { $crew }.
fleet-honor = Honor: { $score }, con { $tokens } en fichas, { $cards } en héroes y artefactos y { $treasures } en tesoros.
fleet-treasures = Tesoros: { $cards }.
fleet-lasting = Para usar cada turno: { $cards }.
fleet-cards = Mazo { $deck }, mano { $hand }, descarte { $discards }.
fleet-deck = Todas sus cartas: { $cards }.
board-pool = Ronda { $round }. Reserva de honor: { $count }.
board-turn = Runas { $runes }, poder { $power }, movimientos { $moves }.
stat-score = Honor total
stat-tokens = Fichas de honor
stat-cards = Héroes y artefactos
stat-treasures = Tesoros
ending-pool = Se agotó la reserva y gana quien tiene más honor.
ending-tie = El empate a honor lo gana quien va más tarde en el orden de turno.
ending-cap = La reserva de honor duró más que el límite de rondas.

## Prompts and actions

last-round = ¡Última ronda!
prompt-now = Debes { $task }.
task-play = jugar cartas, gastar y navegar
task-spend = gastar, navegar o terminar el turno
task-launch = poner el barco en cualquier casilla
task-either = elegir runas o poder
task-discard = descartar una carta
task-banish = desterrar una carta de la mano o del descarte (opcional)
task-scuttle = desterrar una carta de la fila (opcional)
task-slay = derrotar gratis a un monstruo de coste { $count } o menos
task-recruit = adquirir gratis una carta de coste { $count } o menos
task-destroy = destruir un artefacto
task-surrender = entregar un tesoro a { $name }
nothing = nada
with-anchor = con Anclar
with-toll = Thukal se queda un tesoro
do-all = Jugar todo
do-end = Terminar turno
do-skip = Pasar
do-play = Jugar { $card }
do-use = Usar { $card }
do-buy = Adquirir { $card } por { $price }
do-defeat = Derrotar a { $card } por { $price }
do-sail = Navegar { $space }
do-launch = Zarpar { $space }
do-board = Abordar a { $seat } por { $price }
do-discard = Descartar { $card }
do-banish-hand = Desterrar { $card } de tu mano
do-banish-discards = Desterrar { $card } de tu descarte
do-scuttle = Desterrar { $card } de la fila
do-destroy = Destruir { $card }
do-surrender = Entregar { $card }

## The log

log-launch = { $seat } zarpa { $space }.
log-sail = { $seat } navega { $space }.
log-play = { $seat } juega { $cards }.
log-use = { $seat } usa { $cards }.
log-buy = { $seat } adquiere { $card } (coste { $cost }){ $crew ->
        [0] .
       *[other] {" "}y gasta { $crew } de tripulación.
    }
log-defeat = { $seat } derrota a { $card } (coste { $cost }){ $crew ->
        [0] .
       *[other] {" "}y gasta { $crew } de tripulación.
    }
log-refill = { $card } aparece junto a la casilla { $slot }{ $count ->
        [0] .
       *[other] , sobre un botín.
    }
log-loot = { $seat } se lleva { $cards }.
log-honor = { $seat } gana { $count } de honor.
log-anchor = { $seat } ancla: { $anchor }.
log-bonus = { $seat } gana la bonificación de { $card }: { $bonus }.
log-discard = { $seat } descarta { $card }.
log-banish = { $seat } destierra { $card }.
log-scuttle = { $seat } destierra { $card } de la fila.
log-destroy = { $seat } destruye { $card }.
log-board = { $seat } aborda a { $seat_to }.
log-stolen = { $seat } entrega { $card } a { $seat_to }.
log-plundered = { $seat } pone { $card } bajo { $card_by }.
log-mutiny = Cada rival de { $seat } pierde { $count } de tripulación.
log-lure = { $card }: todos pierden { $count } de tripulación.
log-castaways = { $card }: todos ganan { $count } de tripulación.
log-void-shuffled = Se baraja el Vacío para formar un nuevo mazo central.
log-last-round = La reserva de honor se ha agotado: esta ronda es la última.
log-end = { $seat } termina el turno.

## Refusals

refused-ships-first = Primero pon tu barco: toca cualquier casilla del mar.
refused-answer-first = Primero termina el efecto en curso.
refused-not-free = Este efecto solo puede tomar una carta disponible del tipo indicado que cueste { $count } o menos.
refused-not-there = No tienes esa carta ahí.
refused-is-monster = Los monstruos se derrotan, no se adquieren.
refused-no-monster = Solo se puede derrotar a los monstruos.
refused-thukal-gone = Thukal ya ha sido derrotada.
refused-pile-empty = Ese montón se ha agotado.
refused-crew-far = La tripulación solo paga la carta adyacente a tu barco.
refused-overpaid = Solo cuesta { $cost }.
refused-crew-short = Hace falta { $cost } de tripulación y tienes { $count }.
refused-short-and-far = Cuesta { $cost } y tienes { $count }. Tu tripulación podría poner el resto, pero tu barco no está adyacente.
refused-runes-short = Te faltan runas: tienes { $count } de { $cost }.
refused-power-short = Te falta poder: tienes { $count } de { $cost }.
refused-board-far = Solo puedes abordar un barco rival que esté en tu casilla.
refused-board-empty = Ese barco no lleva tesoros.
refused-board-again = Ya has pagado un abordaje este turno.
refused-no-route = Ninguna ruta lleva allí desde tu casilla.
refused-no-moves = No te quedan movimientos este turno.
refused-nothing-plain = No queda ninguna carta que se juegue sin decidir nada.
refused-used = Ya la has usado este turno.
refused-no-effect = Ningún efecto pide eso ahora.
