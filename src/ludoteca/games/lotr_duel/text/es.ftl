title = El Señor de los Anillos: Duelo por la Tierra Media
seat-0 = Sauron
seat-1 = La Comunidad

## Componentes

chapter = Capítulo
face-down = Carta boca abajo
colour-grey = gris
colour-yellow = amarilla
colour-blue = azul
colour-green = verde
colour-red = roja
colour-purple = morada
skill-ruse = Astucia
skill-strength = Fuerza
skill-courage = Valor
skill-knowledge = Conocimiento
skill-leadership = Liderazgo
race-elves = Elfos
race-dwarves = Enanos
race-hobbits = Hobbits
race-humans = Humanos
race-ents = Ents
race-wizards = Magos
region-lindon = Lindon
region-arnor = Arnor
region-rhovanion = Rhovanion
region-enedwaith = Enedwaith
region-rohan = Rohan
region-gondor = Gondor
region-mordor = Mordor
landmark-grey-havens = Puertos Grises
landmark-bree = Bree
landmark-erebor = Erebor
landmark-isengard = Isengard
landmark-helms-deep = Abismo de Helm
landmark-minas-tirith = Minas Tirith
landmark-barad-dur = Barad-dûr
chain-fish = pez
chain-horse = caballo
chain-backpack = mochila
chain-harp = arpa
chain-anvil = yunque
chain-pot = olla
chain-horseshoe = herradura
chain-dagger = daga
chain-helmet = yelmo
chain-bow = arco
chain-chest = cofre
chain-campfire = hoguera
chain-bedroll = manta
chain-acorn = bellota
chain-scroll = pergamino
chain-axe = hacha
chain-armour = armadura
card-name = una carta { $colour } ({ $effect })

## Fichas de alianza. En la caja no tienen nombre; estos son nuestros.

token-elves-1 = Presteza élfica
power-elves-1 = Cada vez que juegues una carta amarilla, juega otro turno.
token-elves-2 = Sendas ocultas
power-elves-2 = Tus cartas rojas pueden colocar sus unidades en una región cualquiera.
token-elves-3 = Saber antiguo
power-elves-3 = En cada turno tienes una habilidad más, a tu elección.
token-dwarves-1 = Maestros canteros
power-dwarves-1 = No pagas recargo por tus fortalezas al conseguir un lugar.
token-dwarves-2 = Obreros incansables
power-dwarves-2 = Cada vez que consigas un lugar, juega otro turno.
token-dwarves-3 = Caminos profundos
power-dwarves-3 = Cada vez que juegues una carta verde, haz 2 movimientos.
token-hobbits-1 = El Águila
power-hobbits-1 = Cuenta como una raza más para las seis que dan la victoria.
token-hobbits-2 = Corazones firmes
power-hobbits-2 = Cada vez que juegues una carta azul, coloca 1 unidad donde quieras.
token-hobbits-3 = Buenos vecinos
power-hobbits-3 = Cada vez que juegues una carta encadenada, gana 3 monedas.
token-humans-1 = Caballos de refresco
power-humans-1 = Cada vez que juegues una carta amarilla, avanza 1 en la misión.
token-humans-2 = La leva
power-humans-2 = Tus cartas rojas colocan 1 unidad más.
token-humans-3 = Mercaderes hábiles
power-humans-3 = Descartar una carta te da el doble de monedas.
token-ents-1 = Grandes zancadas
power-ents-1 = Una vez, ahora: juega otro turno.
token-ents-2 = Raíz y piedra
power-ents-2 = Una vez, ahora: retira una fortaleza enemiga.
token-ents-3 = El bosque despierta
power-ents-3 = Una vez, ahora, elige tres veces: retirar una unidad, quitar 1 moneda o mover.
token-wizards-1 = Luz que guía
power-wizards-1 = Una vez, ahora: avanza 2 en la misión.
token-wizards-2 = Ayuda oportuna
power-wizards-2 = Una vez, ahora: coloca 2 unidades donde quieras, juntas o separadas.
token-wizards-3 = Saber perdido
power-wizards-3 = Una vez, ahora: juega gratis cualquier carta descartada.

## Efectos

effect-coins = { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    }
effect-quest = { $count ->
        [one] 1 paso de misión
       *[other] { $count } pasos de misión
    }
effect-units = { $count ->
        [one] 1 unidad en { $regions }
       *[other] { $count } unidades en { $regions }
    }
effect-move = { $count ->
        [one] hacer 1 movimiento
       *[other] hacer { $count } movimientos
    }
effect-kill = { $count ->
        [one] retirar 1 unidad enemiga
       *[other] retirar { $count } unidades enemigas
    }
effect-drain = quitar { effect-coins } al rival
effect-fortress = Una fortaleza en { $region }
effect-summon = revelar las 2 primeras fichas de una raza y quedarse 1
effect-destroy = descartar una carta gris del rival
effect-salvage = jugar gratis cualquier carta descartada
bonus-3 = Paso 3: gana 1 moneda.
bonus-6 = Paso 6: coloca 1 unidad donde quieras.
bonus-9 = Paso 9: juega otro turno.
bonus-12 = Paso 12: retira una fortaleza enemiga.

## Lo que toca hacer, y las acciones en palabras

do-turn = elegir una carta o un lugar
do-units = { $count ->
        [one] colocar 1 unidad en el mapa
       *[other] colocar { $count } unidades en una región
    }
do-raze = retirar una fortaleza enemiga
do-bonus-units = colocar 1 unidad en cualquier región, si se quiere
do-bonus-again = decidir si se juega otro turno
do-bonus-raze = retirar una fortaleza enemiga, si se quiere
do-kill = { effect-kill }
do-move = { $count ->
        [one] mover una unidad, si se quiere
       *[other] hacer hasta { $count } movimientos
    }
do-ents = retirar una unidad, quitar una moneda o mover (faltan: { $count })
do-summon = elegir una pila de fichas de alianza
do-keep = elegir una ficha de alianza
do-salvage-pick = jugar gratis una carta descartada
do-destroy = descartar una carta gris del rival
action-play = { $count ->
        [0] Jugar { $card } gratis
       *[other] Jugar { $card } por { effect-coins }
    }
action-discard = Descartar { $card } y ganar { effect-coins }
button-play = { $count ->
        [0] Jugar gratis
       *[other] Jugar por { effect-coins }
    }
button-discard = Descartar y ganar { effect-coins }
action-landmark = { $count ->
        [0] Conseguir { $name } gratis
       *[other] Conseguir { $name } por { effect-coins }
    }
action-salvage = Jugar { $card }
action-destroy = Descartar { $card }
action-keep = Quedarse { $name }. { $effect }
action-summon = Revelar las primeras fichas: { $race }
action-place = Colocar en { $region }
action-move = Mover una unidad de { $region } a { $region_to }
action-kill = Retirar una unidad enemiga de { $region }
action-raze = Retirar la fortaleza enemiga de { $region }
action-drain = Quitar 1 moneda
action-done = Terminar
action-again = Jugar otro turno
action-decline = Renunciar a la bonificación

## El registro

log-chapter = Se prepara el capítulo { $number }.
log-play = { $count ->
        [0] { $seat } juega { $card }.
       *[other] { $seat } paga { effect-coins } por { $card }.
    }
log-chain = { $seat } encadena { $card }.
log-discard = { $seat } descarta { $card } y gana { effect-coins }.
log-landmark = { $count ->
        [0] { $seat } consigue { $landmark }.
       *[other] { $seat } paga { effect-coins } por { $landmark }.
    }
log-coins = { $seat } gana { effect-coins }.
log-quest = { $seat } avanza { $count } en la misión, hasta el paso { $total }.
log-decline = { $seat } renuncia a la bonificación de la misión.
log-again = { $seat } gana otro turno.
log-fortress = { $seat } levanta una fortaleza en { $region }.
log-place = { $count ->
        [one] { $seat } coloca 1 unidad en { $region }.
       *[other] { $seat } coloca { $count } unidades en { $region }.
    }
log-conflict = { $count ->
        [one] Conflicto en { $region }: cada bando pierde 1 unidad.
       *[other] Conflicto en { $region }: cada bando pierde { $count } unidades.
    }
log-move = { $seat } mueve una unidad de { $region } a { $region_to }.
log-kill = { $seat } retira una unidad enemiga de { $region }.
log-raze = { $seat } retira la fortaleza enemiga de { $region }.
log-drain = { $count ->
        [0] { $seat } no tiene monedas que perder.
       *[other] { $seat } pierde { effect-coins }.
    }
log-pair = { $seat } reúne una pareja de { $race }.
log-trio = { $seat } reúne tres razas distintas.
log-summon = { $seat } llama a los { $race }.
log-reveal = Se revela: { $token }.
log-keep = { $seat } se queda { $token }.
log-salvage = { $seat } juega { $card } de los descartes.
log-destroy = { $seat } pierde { $card }.
log-win-quest = { $seat } llega al final de la misión y gana.
log-win-races = { $seat } reúne seis razas y gana.
log-win-conquest = { $seat } está presente en las siete regiones y gana.
log-count = Acaba el capítulo 3. Regiones: Sauron, { $first }; la Comunidad, { $second }.

## Jugadas rechazadas

refused-needs-effect = El turno empieza con una carta o un lugar. Lo demás sale de sus efectos.
refused-effect-first = Termina antes el efecto que estás resolviendo.
refused-not-on-offer = { $landmark } no está entre los lugares boca arriba.
refused-not-in-sight = Esa carta no está boca arriba en la mesa.
refused-covered = Todavía hay otra carta encima de esta.
refused-too-dear = { $price ->
        [one] Te costaría 1 moneda y no tienes ninguna.
       *[other] Te costaría { $price } monedas y tienes { $count }.
    }
refused-no-place = Estas unidades no pueden ir a { $region }: solo a una región de su carta.
refused-no-raze = No hay ninguna fortaleza enemiga en { $region }.
refused-no-move = No tienes unidades en { $region }.
refused-no-road = Ningún camino une { $region } con { $region_to }.
refused-no-move-left = A este efecto no le quedan movimientos.
refused-no-kill = No hay unidades enemigas en { $region }.
refused-no-kill-left = Este efecto ya solo mueve tus propias unidades.
refused-no-drain = El rival no tiene monedas que perder.
refused-no-done = Puedes renunciar a los movimientos, pero antes debes retirar una unidad enemiga.
refused-no-summon = A esa pila no le quedan fichas.
refused-no-keep = Esa ficha no es una de las reveladas.
refused-no-salvage = Esa carta no está en los descartes.
refused-no-destroy = El rival no tiene esa carta gris.

## La mesa

stat-coins = Monedas
stat-quest = Misión del Anillo
stat-races = Razas
stat-regions = Regiones
stat-supply = Unidades en el suministro
part-layout = Cartas del capítulo
part-landmarks = Lugares
part-map = Mapa de la Tierra Media
part-quest = Misión del Anillo
part-supply = Pilas y reserva
part-area = Zona de juego
part-stock = Monedas, unidades y fichas
part-cards = Cartas jugadas
keep-token = Quedarse { $name }
touch-destination = Toca la región en la que entra.
note-too-dear = No puedes pagar esta carta.
note-conflict = Conflicto: cada bando pierde { $count }.
piece-landmark-stack = Lugares
piece-discards = Descartes
piece-reserve = Reserva
piece-skills = Habilidades
piece-holdings = Fichas, lugares y cadenas
tray-keep = Elige una ficha de alianza
tray-salvage-pick = Juega gratis una carta descartada
quest-0 = Pasos para que los Nazgûl alcancen a Frodo y Sam: { $count }.
quest-1 = Pasos para que Frodo y Sam lleguen al Monte del Destino: { $count }.
about-grey = Las habilidades no se gastan. En cada turno, cada símbolo paga uno igual de un coste.
about-yellow = Toma las monedas de la reserva en el acto.
about-blue = Avanza en la misión y cobra las bonificaciones que alcances. El paso 14 da la victoria.
about-green = Dos símbolos de una raza dan una ficha de alianza, y tus tres primeras razas distintas, otra. Con seis razas ganas.
about-red = Todas las unidades van a una de las dos regiones. Si hay enemigas, caen por parejas, una de cada bando.
about-purple = Aplicas todos los iconos, en el orden que quieras. Un movimiento lleva una unidad tuya por un camino.
about-cost = Coste impreso: { $cost }.
about-free = No cuesta nada.
about-chain-in = Gratis si tienes el símbolo de cadena «{ $chain }».
about-chain-out = Da el símbolo de cadena «{ $chain }», con el que una carta posterior es gratis.
about-price = { $count ->
        [0] { $seat } no pagaría nada.
       *[other] { $seat } pagaría { effect-coins }.
    }
about-surcharge = Recargo por tus fortalezas en el mapa: { effect-coins }.
about-hidden = Se pone boca arriba al final del turno en que queda libre.
about-presence = Con una unidad o una fortaleza estás presente aquí. Ganas si lo estás en las siete regiones.
about-stack = Fichas en esta pila, en un orden oculto hasta que se revelan: { $count }.
about-top = Arriba está: { $name }.
about-landmark-stack = Boca abajo: { $count }. Los huecos solo se reponen al empezar un capítulo.
about-discards = Cartas: { $count }. Apartadas sin verlas: { $unseen }.
about-reserve = Quedan { $count } de las 30 monedas del juego. Si se agota, nadie puede tomar más.
about-coins = Las monedas pagan los costes en monedas y suplen las habilidades que falten, a una por símbolo.
about-supply = Cada bando tiene 15 unidades. Las que caen vuelven aquí y se pueden colocar de nuevo.
about-holdings = Las fichas permanentes actúan toda la partida. Cada símbolo de cadena hace gratis la carta que lo pide.
ending-quest-0 = Los Nazgûl alcanzaron a Frodo y Sam.
ending-quest-1 = Frodo y Sam llegaron al Monte del Destino.
ending-races = { $seat } logró el apoyo de seis razas.
ending-conquest = { $seat } logró estar presente en las siete regiones.
ending-count = Terminó el último capítulo y se contaron las regiones.
board-chapter = Capítulo { $number }. Reserva: { $reserve }. Descartes: { $discards }. Cartas, por fila y posición:
board-free = [{ $row },{ $x }] Libre:
board-covered = [{ $row },{ $x }] Tapada:
board-price = Coste: { $cost }; ahora, { effect-coins }.
board-landmarks = Lugares ({ $count } boca abajo):
board-map = Mapa:
board-region = { $region }: { $held }. Caminos a { $links }.
board-units = { $count ->
        [one] 1 unidad ({ $seat })
       *[other] { $count } unidades ({ $seat })
    }
board-fortress = una fortaleza ({ $seat })
board-player = { $seat }: monedas { $coins }, misión { $quest }/14, regiones { $regions }/7, unidades en el suministro { $supply }. Habilidades: { $skills }. Razas: { $races }. Cadenas: { $chains }. Fichas: { $tokens }.
