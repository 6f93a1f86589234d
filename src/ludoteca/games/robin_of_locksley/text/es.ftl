title = Robin de Locksley
seat-0 = Ámbar
seat-1 = Turquesa

## Opciones de la mesa

option-tiles = Losetas de fama
option-tiles-day = De día: las tareas fáciles
option-tiles-mixed = De día y de noche, mezcladas
option-tiles-night = De noche: todas las difíciles
option-track = Recorrido
option-track-short = Corto: 12 losetas por vuelta
option-track-standard = Normal: 16 losetas por vuelta
option-track-long = Largo: 20 losetas por vuelta
option-handicap = Ventaja inicial
option-handicap-0 = Ninguna
option-handicap-1 = 1 de oro más
option-handicap-2 = 2 de oro más
option-handicap_seat = La ventaja es para
option-handicap_seat-0 = Ámbar, que empieza
option-handicap_seat-1 = Turquesa, que juega después

## Componentes

colour-blue = azul
colour-green = verde
colour-white = blanco
colour-red = rojo
colour-yellow = amarillo
colour-black = negro
loot-blue = una gema azul
loot-green = una copa verde
loot-white = un anillo blanco
loot-red = una llave roja
loot-yellow = un ánfora amarilla
loot-black = una corona negra
loot-none = ninguna loseta
# Los registros de la versión 1 de las reglas llaman "purple" al botín negro.
colour-purple = { colour-black }
loot-purple = { loot-black }

fame-start = El comienzo
task-start = Tener al menos una loseta de botín.
fame-goal = Larga vida al rey
task-goal = Tras dos vueltas, pagar un rescate de 4 de oro y ganar.
fame-corner = En una esquina
task-corner = Tu Robin está en una esquina de la cuadrícula.
fame-striking = A un salto del rival
task-striking = Los dos Robins están a un salto de caballo.
fame-three-colours = Tres colores
task-three-colours = Tener botín de tres colores o más.
fame-diagonal = En diagonal
task-diagonal = Los dos Robins están en casillas que se tocan en diagonal.
fame-three-gold = Tres de oro
task-three-gold = Tener 3 de oro o más. No se gasta.
fame-four-alike = Cuatro iguales
task-four-alike = Tener una colección de cuatro losetas o más.
fame-one-between = Una casilla en medio
task-one-between = Los dos Robins comparten fila o columna, con una sola casilla entre ambos.
fame-long-diagonal = Diagonal larga
task-long-diagonal = Los dos Robins comparten diagonal, sin tocarse.
fame-forest = Bosque de Sherwood
task-forest = Tener dos losetas o más que sean verdes, azules o negras, iguales o no.
fame-white = Asalto al carruaje
task-white = Tener botín blanco.
fame-two-colours = Dos casas
task-two-colours = Tener botín de exactamente dos colores.
fame-blue-green = Azul y verde
task-blue-green = Tener botín azul y botín verde.
fame-white-red = Blanco y rojo
task-white-red = Tener botín blanco y botín rojo.
fame-yellow-purple = Amarillo y negro
task-yellow-purple = Tener botín amarillo y botín negro.
fame-exactly-three = Tres justas
task-exactly-three = Tener una colección de exactamente tres losetas.
fame-no-sale = Nada que vender
task-no-sale = No tener ninguna colección de tres losetas o más.
fame-sold = Recién vendido
task-sold = Haber vendido una colección en este turno.
fame-more-loot = Más botín
task-more-loot = Tener más losetas de botín que tu rival.
fame-less-loot = Menos botín
task-less-loot = Tener menos losetas de botín que tu rival.
fame-two-pairs = Dos parejas
task-two-pairs = Tener dos colecciones de dos losetas o más.
fame-even = Botín par
task-even = Tener un número par de losetas de botín, dos como mínimo.
fame-in-line = En línea
task-in-line = Los dos Robins comparten fila o columna.
fame-centre = En el centro
task-centre = Tu Robin está en una de las nueve casillas interiores.
fame-five-colours = Cinco colores
task-five-colours = Tener botín de cinco colores o más.
fame-more-gold = Más oro
task-more-gold = Tener más oro que tu rival.
fame-no-gold = Sin oro
task-no-gold = No tener nada de oro.
fame-three-pairs = Tres parejas
task-three-pairs = Tener tres colecciones de dos losetas o más.

## Lo que toca hacer, y las acciones en palabras

do-corner = elegir la esquina de salida
do-before-jump = saltar como un caballo de ajedrez
do-sell = vender
do-advance = avanzar
do-end = acabar el turno
do-refill = elegir qué hueco se rellena

action-corner = Empezar en { $cell }
action-jump = Saltar a { $cell } y llevarse { $loot }
action-sell = Vender el botín { $colour } por { $gold } de oro
action-step = Avanzar gratis a «{ $fame }»
action-bribe = Pagar 1 de oro y avanzar a «{ $fame }»
action-ransom = Pagar 4 de oro y ganar
action-end = Fin de turno
action-fill = Rellenar { $cell }
note-unmet = No cumples esta tarea.

## El registro

log-handicap = { $seat } empieza con { $gold } de oro más.
log-corner = { $seat } empieza en { $cell } y se queda su loseta como 1 de oro.
log-jump = { $seat } salta a { $cell } y se lleva { $loot }.
log-jump-empty = { $seat } salta a { $cell }, que está vacía.
log-sell = { $seat } vende { $count } losetas de botín { $colour } por { $gold } de oro.
log-step = { $seat } cumple «{ $fame }» y avanza.
log-bribe = { $seat } paga 1 de oro y avanza a «{ $fame }».
log-ransom = { $seat } paga el rescate del rey y gana.
log-lapped = { $seat } dobla al otro Bardo y gana.
log-reshuffle = Se barajan los descartes y forman una nueva pila de robo.
log-fill = { $cell } se rellena con { $loot }.

## Jugadas rechazadas

refused-corner-first = La partida empieza eligiendo una de las cuatro esquinas.
refused-corners-taken = Los Robins ya están en la cuadrícula.
refused-not-a-gap = Solo se puede rellenar una casilla vacía y sin Robin.
refused-refill-first = No hay losetas para todos los huecos: elige antes cuál se rellena.
refused-refill-later = Los huecos se rellenan al acabar el turno.
refused-jump-first = Tienes que saltar antes de acabar el turno.
refused-too-few = Para vender hacen falta tres losetas o más, y de botín { $colour } tienes { $count }.
refused-one-jump = Ya has saltado en este turno.
refused-rival-there = No puedes caer sobre el otro Robin.
refused-stay = Tu Robin no puede quedarse donde está.
refused-not-a-jump = { $cell } no está a un salto de caballo de { $cell_from }: son dos casillas en una dirección y una de lado.
refused-ransom-short = El rescate cuesta { $price } de oro y tienes { $gold }.
refused-ransom-only = La meta no tiene tarea ni admite sobornos: cuesta 4 de oro.
refused-laps-first = Tu Bardo debe completar dos vueltas antes de que puedas pagar el rescate.
refused-no-gold = Un soborno cuesta 1 de oro y no te queda nada.
refused-task-unmet = No cumples «{ $fame }». { $task }

## La mesa

stat-steps = Pasos del Bardo
stat-laps = Vueltas completas
stat-gold = Oro
stat-loot = Losetas de botín
part-board = Cuadrícula de botín y recorrido de fama
part-stash = Botín y oro
part-next = La siguiente loseta
part-later = Las losetas posteriores
later-title = Y después
next-title = Siguiente tarea
next-progress = paso { $step } de { $steps }
sell-for = Venta +{ $gold }
way-step = Avanzar gratis
way-bribe = Sobornar: 1 de oro
way-ransom = Pagar el rescate: 4 de oro

piece-pile = Robo
piece-discards = Descartes
piece-robin = { $seat }: Robin
piece-collection = { $seat }: botín { $colour }, { $count }
about-pile = Al acabar un turno, la loseta de arriba rellena la casilla que dejó el Robin.
about-discards = Aquí van las losetas vendidas y gastadas. Se barajan cuando se agota la pila de robo.
about-robin = El Robin salta una vez por turno, como un caballo de ajedrez, y se lleva la loseta en la que cae.
about-loot = Si caes aquí, la loseta pasa a tu colección de ese color.
about-gap = Un Robin puede caer en una casilla vacía, pero no se lleva nada.
about-gold = Con 1 de oro el Bardo entra en una loseta sin cumplir su tarea. La meta cuesta 4.
about-sale = Vendida entera daría { $gold } de oro. Dos de sus losetas van a los descartes.
about-no-sale = Se podrá vender cuando tenga tres losetas.
about-not-next = No es la siguiente loseta de tu Bardo, que avanza de una en una en sentido horario.
about-met = { $count ->
        [0] Ahora nadie cumple esta tarea.
        [one] Ahora { $names } cumple esta tarea.
       *[other] Ahora { $names } cumplen esta tarea.
    }

ending-ransom = { $seat } completó las dos vueltas y pagó el rescate del rey.
ending-lapped = { $seat } sacó una vuelta entera al otro Bardo y lo adelantó.
ending-limit = Ningún Bardo llegó a la meta en 200 turnos por jugador.

board-piles = Pila de robo: { $pile }. Descartes: { $discards }.
board-track = Recorrido: { $tiles }.
board-player = { $seat }: Robin en { $cell }; { $gold } de oro; botín: { $loot }; Bardo en el paso { $step } de { $steps }. Próxima tarea: { $task }
