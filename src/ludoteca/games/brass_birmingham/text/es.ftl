title = Brass: Birmingham
seat-0 = Rojo
seat-1 = Amarillo
seat-2 = Morado
seat-3 = Turquesa
option-eras = Partida
option-eras-both = Canales y ferrocarril
option-eras-canal = De iniciación: solo canales

## Components

industry-cotton = algodonera
industry-manufacturer = manufactura
industry-pottery = alfarería
industry-coal = mina de carbón
industry-iron = fundición
industry-brewery = cervecería
goods-cotton = algodón
goods-manufacturer = manufacturas
goods-pottery = cerámica
goods-anything = algodón, manufacturas y cerámica
resource-coal = carbón
resource-iron = hierro
resource-beer = cerveza
cubes-coal = { $count } de carbón
cubes-iron = { $count } de hierro
cubes-beer = { $count } de cerveza
card-mill = Algodonera o manufactura
card-pottery = Alfarería
card-coal = Mina de carbón
card-iron = Fundición
card-brewery = Cervecería
card-wild-location = Comodín de lugar
card-wild-industry = Comodín de industria
face-mill = Algod./manuf.
face-pottery = Alfarería
face-coal = Mina
face-iron = Fundición
face-brewery = Cervecería
face-wild-location = Toda ciudad
face-wild-industry = Toda industria
farm = Granja
location-northfarm = Granja Norte
location-southfarm = Granja Sur
market-coal = Mercado de carbón
market-iron = Mercado de hierro
era-canal = Era de los Canales
era-rail = Era del Ferrocarril
round = Ronda { $number } de { $count }
round-short = Ronda { $number }/{ $count }
the-deck = Mazo
the-market = mercado
the-markets = Los mercados
deck = { $count ->
        [one] 1 carta en el mazo
       *[other] { $count } cartas en el mazo
    }
stack-empty = No quedan losetas.
stack-top = Siguiente en el tablero personal: { $tile }
tile-cost = { $tile }: cuesta { $cost }.
tile-goods = { $count ->
        [0] Se vende sin cerveza.
        [one] Se vende con 1 cerveza.
       *[other] Se vende con { $count } cervezas.
    }
tile-stock-coal = Trae { $count } de carbón.
tile-stock-iron = Trae { $count } de hierro.
tile-stock-beer = Trae 1 cerveza en la Era de los Canales, o 2 en la del Ferrocarril.
tile-flipped = Volteada: { $count } PV, ingresos +{ $amount } y { $links } por cada enlace que la toque.
tile-canal-only = Solo en la Era de los Canales.
tile-rail-only = Solo en la Era del Ferrocarril.
tile-must-be-built = No se puede desarrollar.
slot-empty = { $location }: espacio para { $count ->
        [one] { $first }
       *[other] { $first } o { $last }
    }.
slot-stocked = { $location }: { $tile } de { $seat }, con { $cubes }.
slot-unsold = { $location }: { $tile } de { $seat }, sin vender.
slot-flipped = { $location }: { $tile } de { $seat }, volteada.
route-free = { $route }: libre. Un enlace aquí daría ahora { $count } PV.
route-built = { $route }: enlace de { $seat }, que ahora vale { $count } PV.
space-closed = { $location }: sin comerciante con este número de jugadores.
space-blank = { $location }: un comerciante que no compra nada.
space-buyer = { $location } compra { $goods }. { $count ->
        [one] Tiene su barril.
       *[other] Ya no tiene barril.
    }
market-state = { $market }: hay { $count }, y el siguiente cuesta £{ $amount }.

## The table

part-map = Las Midlands
part-era = La era, el mazo y los precios
part-hand = Tus cartas
part-actions = Acciones
part-receipt = Lo que cuesta y hace esta acción
part-tally = Puntuación de la era
part-mat = Tablero personal
part-players = Orden de turno
part-lenses = Capas del mapa
action-build = Construir
action-link = Conectar
action-develop = Desarrollar
action-sell = Vender
action-loan = Préstamo
action-scout = Explorar
action-pass = Pasar
actions-left = { $count ->
        [one] 1 acción
       *[other] { $count } acciones
    }
lens-network = Mi red
lens-their-network = Su red
lens-connected = Conectado
lens-score = Puntos ahora
caption-network = Tus losetas y enlaces: donde construyes con carta de industria y de donde salen tus enlaces.
caption-no-network = Sin nada en el mapa, la primera loseta o enlace puede ir en cualquier sitio.
caption-connected = Los enlaces de todos llevan carbón, cerveza y mercancías. Toca una ciudad.
caption-score = Lo que daría cada enlace y loseta volteada si la era acabase ahora.
column-spent = gastado
column-now = PV si acabase la era
stat-money = Dinero
stat-income = Ingresos
stat-vp = Puntos de victoria
bill-build = { $tile } en { $slot }
bill-overbuilt = Sustituye a la { $tile } de { $seat }
bill-canal = Canal { $route }
bill-rail = Vía { $route }
bill-develop = Se retira la { $tile }
bill-sell = { $tile } de { $slot }, a { $space }
bill-take = { $resource } de { $seat } en { $slot }
bill-buy-coal = Carbón del mercado
bill-buy-iron = Hierro del mercado
bill-market = { $count } de { $resource } al mercado
bill-flip = Se voltea la { $tile } de { $seat }: ingresos +{ $amount }
bill-bonus-vp = Barril de { $space }: { $amount } PV
bill-bonus-money = Barril de { $space }
bill-bonus-income = Barril de { $space }: ingresos +{ $amount }
bill-bonus-develop = Barril de { $space }: un desarrollo gratis
bill-loan = Préstamo: los ingresos bajan al nivel { $amount }
bill-scout = Tres cartas por dos comodines
bill-pass = Pasar
tally-canal = Era de Canales
tally-merchants = Comerciantes
tally-debts = Deudas
tally-links = Enlaces
tally-tiles = Losetas
tally-money = Dinero
tally-income = Ingresos
tally-high-tiles = Nivel 2 o más
tally-how-links-scored = Cada enlace da 1 punto por cada símbolo dorado de enlace en los lugares que toca. Están en las losetas volteadas, sean de quien sean, y cada ciudad de comerciantes tiene 2.
tally-how-tiles-scored = Ya no hay canales. Cada loseta volteada da ahora el número de su hexágono negro. Después se retiran las de nivel 1. Las demás se quedan y volverán a puntuar.
tally-how-over = Los enlaces han puntuado por los símbolos dorados de sus extremos, y las losetas volteadas por su hexágono negro. Las que no se voltearon no dan nada.
tally-total = Total
row-canal-links = Canales
row-canal-tiles = Losetas, Era de los Canales
row-rail-links = Vías
row-rail-tiles = Losetas, Era del Ferrocarril
row-merchants = Bonos de comerciantes
row-money = Dinero sobrante
row-income = Nivel de ingresos
row-high-tiles = Losetas de nivel 2 o más, otra vez
row-debts = Deudas sin pagar
row-space = Casilla de ingresos
ending-points = Gana quien tiene más puntos de victoria.
ending-income = Hay empate a puntos y gana el marcador de ingresos más avanzado.
ending-money = Hay empate a puntos y en la casilla de ingresos, y decide el dinero.
ending-shared = Hay empate a puntos, casilla de ingresos y dinero.
text-player = { $seat }: £{ $money } (£{ $spent } gastadas), ingresos { $amount }, { $count } PV ({ $now } si la era acabase ahora).
text-hand = Tus cartas: { $names }.

## Pieces opened large

about-build = Pon en el mapa la primera loseta de una de tus pilas, con la carta de esa ciudad o, dentro de tu red, con la de esa industria.
about-link = Construye junto a tu red: un canal por £3, una vía por £5 y un carbón, o dos vías por £15, dos de carbón y una cerveza.
about-develop = Retira una o dos losetas de tus pilas, por 1 de hierro cada una, para llegar a otras mejores.
about-sell = Voltea todas las algodoneras, manufacturas y alfarerías tuyas que conecten con un comprador y para las que haya cerveza.
about-loan = Toma £30 y baja tres niveles de ingresos. No se devuelve.
about-scout = Descarta tres cartas y toma un comodín de lugar y otro de industria.
about-pass = Descarta una carta y no hagas nada.
about-nothing-to-sell = No tienes en el mapa ninguna algodonera, manufactura ni alfarería sin vender.
about-route-eras-canal-rail = Admite un canal en la primera era y una vía en la segunda.
about-route-eras-canal = Solo admite un canal.
about-route-eras-rail = Solo admite una vía.
about-three-ends = Este mismo enlace llega también a la Granja Sur.
about-bonus-vp = Usar un barril de aquí da { $amount } PV al momento.
about-bonus-money = Usar un barril de aquí da £{ $amount }.
about-bonus-income = Usar un barril de aquí sube tus ingresos { $amount } casillas.
about-bonus-develop = Usar un barril de aquí desarrolla una loseta, sin hierro.
about-merchant = Conectar con este lugar abre el mercado de carbón, y cada enlace que llega aquí suma 2.
about-connected = { $count ->
        [0] Aún no llega ningún enlace.
        [one] Conecta con { $names }.
       *[other] Conecta con { $names }.
    }
about-in-network = { $count ->
        [0] No está en la red de nadie.
        [one] Está en la red de { $names }.
       *[other] Está en las redes de { $names }.
    }
about-card-town = Construye cualquier industria en esta ciudad, esté o no en tu red.
about-card-industry = Construye esta industria en cualquier lugar de tu red.
about-card-wild-location = Construye cualquier industria en cualquier ciudad, pero no en una granja.
about-card-wild-industry = Construye cualquier industria en cualquier lugar de tu red.
about-any-card = Como todas las cartas, sirve para pagar cualquier otra acción.
about-player = { $seat }: £{ $amount } gastadas en esta ronda y { $count } PV si la era acabase ahora
about-score = Lleva { $count } PV. Si la era acabase ahora, sumaría { $links } por enlaces y { $tiles } por losetas.
about-income = Nivel de ingresos { $amount }, en la casilla { $number } del marcador.
about-next-level = El siguiente nivel está a { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }.
about-holdings = Cartas en mano: { $count }. Enlaces disponibles: { $links }.
about-wild = Tiene: { $card }.
about-discards = Jugadas en esta era: { $names }.
about-market-coal = Solo se compra aquí si ninguna mina conectada tiene carbón, y hay que conectar con una ciudad de comerciantes. Vacío, vende a £8.
about-market-iron = Solo se compra aquí si ninguna fundición tiene hierro. No hace falta conexión. Vacío, vende a £6.
about-era-canal = Puedes tener una loseta en cada ciudad. Al acabarse las cartas puntúan los enlaces y las losetas volteadas, y luego se retiran los enlaces y las losetas de nivel 1.
about-era-rail = Puedes tener varias losetas en una ciudad. Al acabarse las cartas puntúan los enlaces y las losetas volteadas, y termina la partida.
about-deck = Estas cartas no han salido en esta era. Están en el mazo, en otras manos o boca abajo.

## Prompts

task-action = elegir una carta o una acción
next-card = Elige un espacio o una acción para esta carta.
next-build = Elige en qué espacio iluminado construir.
next-link = Elige una ruta iluminada.
next-develop = Elige una loseta de tu tablero.
next-sell = Elige qué loseta iluminada vender.
or-second-rail = O elige otra vía: £10, carbón, cerveza.
or-second-develop = O elige otra loseta de tu tablero.
or-another-sale = O elige otra loseta que vender.
note-card = Juégala para confirmar, o elige otra carta.
note-coal = Carbón: { $names }.
note-iron = Hierro: { $names }.
note-beer = Cerveza: { $names }.
task-coal = elegir cuál de las minas más cercanas da el carbón
task-iron = elegir qué fundición da el hierro
task-second-rail = añadir una vía (£10, carbón, cerveza) o jugar una carta
task-rail-beer = elegir la cervecería para la segunda vía
task-second-develop = desarrollar otra loseta o jugar una carta
task-free-develop = elegir una loseta que desarrollar gratis
task-merchant = elegir a qué comerciante vender
task-beer = elegir de dónde sale la cerveza
task-another-sale = vender otra loseta o jugar una carta
task-set-aside = elegir tres cartas que descartar
task-card = jugar una carta para confirmar
task-shortfall = retirar una loseta para cubrir las £{ $amount } que faltan
task-links-scored = ver lo que ha dado cada enlace
task-tiles-scored = ver lo que ha dado cada loseta; luego se van las de nivel 1
do-build = Construir { $tile } en { $location } por £{ $amount }
do-overbuild = Sobreconstruir con { $tile } en { $location } por £{ $amount }
do-canal = Abrir el canal { $route } por £{ $amount }
do-rail = Tender la vía { $route } por £{ $amount }
do-develop = Desarrollar { $tile }{ $amount ->
        [0] {""}
        [one] {" "}por £1
       *[other] {" "}por £{ $amount }
    }
do-sell = Vender la { $tile } de { $location }
do-to-merchant = Vender a { $location }, { $count ->
        [one] que tiene barril
       *[other] que no tiene barril
    }
do-beer-merchant = Usar el barril de { $location }, con su bono
do-take = Tomar { $resource } de { $seat } en { $location }{ $count ->
        [one] , lo que voltea la loseta
       *[other] , donde hay { $count }
    }
do-remove = Retirar la { $tile } de { $location } por £{ $amount }
do-loan = Tomar £30 y bajar al nivel de ingresos { $amount }
do-scout = Explorar: tres cartas por dos comodines
do-pass = Pasar
do-confirm = Jugar { $card }
do-set-aside = Descartar { $card }
do-done-second-rail = Solo una vía
do-done-second-develop = Solo una loseta
do-done-another-sale = No vender más
do-done-with = { $done }: jugar { $card }
do-next = Continuar

## The log

source-canal-links = sus canales
source-rail-links = sus vías
source-canal-tiles = sus losetas volteadas
source-rail-tiles = sus losetas volteadas
source-money = su dinero
source-income = sus ingresos
source-high-tiles = sus losetas de nivel 2 o más
log-round = { $era }, ronda { $number }.
log-build = { $seat } construye una { $tile } en { $slot } por £{ $amount }.
log-overbuilt = Sustituye a la { $tile } de { $seat }.
log-canal = { $seat } abre el canal { $route } por £{ $amount }.
log-rail = { $seat } tiende la vía { $route } por £{ $amount }.
log-develop = { $seat } desarrolla una { $tile }.
log-sell = { $seat } vende su { $tile } de { $slot } a { $space }.
log-take = Se usa 1 de { $resource } de { $seat } en { $slot }.
log-buy-coal = { $seat } compra carbón por £{ $amount }.
log-buy-iron = { $seat } compra hierro por £{ $amount }.
log-market = { $seat } vende { $count } de { $resource } al mercado por £{ $amount }.
log-flip = Se voltea la { $tile } de { $seat } en { $slot }: ingresos +{ $amount }.
log-bonus-vp = { $seat } usa el barril de { $space } y gana { $amount } PV.
log-bonus-money = { $seat } usa el barril de { $space } y cobra £{ $amount }.
log-bonus-income = { $seat } usa el barril de { $space }: ingresos +{ $amount }.
log-bonus-develop = { $seat } usa el barril de { $space }, con un desarrollo gratis.
log-loan = { $seat } pide un préstamo de £30 y baja al nivel de ingresos { $amount }.
log-scout = { $seat } explora y toma dos comodines.
log-pass = { $seat } pasa.
log-card = Carta: { $card }.
log-income = { $seat } cobra £{ $amount }.
log-interest = { $seat } debe £{ $amount }.
log-remove = { $seat } retira su { $tile } de { $slot } por £{ $amount }.
log-default = { $seat } deja £{ $amount } sin pagar{ $count ->
        [0] , pero no tiene PV que perder
        [one] {" "}y pierde 1 PV
       *[other] {" "}y pierde { $count } PV
    }.
log-scoring = Se puntúa la { $era }.
log-score = { $seat } suma { $amount } PV por { $source }.
log-rail-era = Se retiran las losetas de nivel 1, los comerciantes reponen sus barriles y se vuelve a repartir.

## Refusals

refused-not-now = Ahora no. Tienes que { $task }.
refused-pay-first = Ahora no. Antes retira una loseta para pagar lo que debes.
refused-card-last = Elige primero la acción. La carta se juega al final, para confirmarla.
refused-stack-empty = No te queda ninguna { $industry } en tu tablero.
refused-canal-era-only = Tu siguiente loseta es la { $tile }, que es de la Era de los Canales. Desarróllala antes.
refused-rail-era-only = Tu siguiente loseta es la { $tile }, que debe esperar a la Era del Ferrocarril.
refused-another-industry = Una loseta solo se sobreconstruye con otra de la misma industria.
refused-a-rivals-tile = De un rival solo se pueden sobreconstruir minas de carbón y fundiciones.
refused-not-higher = Tu siguiente loseta, la { $tile }, no es de nivel superior a esta.
refused-not-run-out = Solo puedes sobreconstruir a un rival si no queda { $resource } ni en el mapa ni en el mercado.
refused-one-tile-a-town = Ya tienes una loseta en { $slot }, y la Era de los Canales solo permite una por ciudad.
refused-own-slot-first = { $slot } tiene libre un espacio solo para { $industry }. Hay que usar ese primero.
refused-outside-network = { $slot } no está en tu red, y una carta de industria solo construye en ella. Los enlaces rivales no cuentan.
refused-farm-card = Una granja solo admite una carta de Cervecería o un comodín de industria.
refused-no-card = Sin carta: necesitas { $slot }, o { $card } dentro de tu red.
refused-no-coal = Sin carbón: { $slot } no conecta con una mina ni con un comerciante.
refused-too-little-coal = Falta carbón: hacen falta 2, y { $slot } solo conecta con 1 y con ningún comerciante.
refused-too-dear = Cuesta £{ $amount }{ $bought ->
        [0] {""}
        [one] , con £1 para el mercado
       *[other] , con £{ $bought } para el mercado
    }, y tienes £{ $money }.
refused-route-taken = { $seat } ya tiene un enlace aquí.
refused-no-canal-here = Esta ruta solo admite una vía.
refused-no-rail-here = Esta ruta solo admite un canal.
refused-no-link-tiles = Ya tienes tus 14 enlaces en el mapa.
refused-route-outside-network = Ningún extremo de { $route } está en tu red. Los enlaces rivales no cuentan.
refused-no-coal-for-rail = Sin carbón: { $route } no conectaría con una mina ni con un comerciante.
refused-no-beer-for-rail = Sin cerveza: no tienes, y { $route } no conectaría con la cervecería de un rival.
refused-must-be-built = La { $tile } no se puede desarrollar. Solo sale de tu tablero al construirla.
refused-not-yours = No tienes ninguna loseta ahí.
refused-not-goods = Las minas, fundiciones y cervecerías no se venden. Se voltean al gastarse su último cubo o barril.
refused-sold-already = Esa loseta ya está vendida.
refused-no-buyer = Sin comprador: { $slot } no conecta con un comerciante que compre { $goods }.
refused-no-beer = Sin cerveza: esta venta pide { $amount }, y a { $slot } { $count ->
        [0] no llega ninguna
        [one] solo llega 1
       *[other] solo llegan { $count }
    }.
refused-does-not-buy = En esa casilla nadie compra { $goods }.
refused-unconnected = { $slot } no conecta con { $space }.
refused-no-barrel-there = Ese comerciante ya no tiene barril, y sin él no hay cerveza suficiente.
refused-no-merchant-beer = El barril de un comerciante solo sirve para vender. Las vías necesitan el de una cervecería.
refused-another-merchant = Solo puedes usar el barril del comerciante al que vendes.
refused-barrel-gone = Ese comerciante ya no tiene barril.
refused-none-here = Ahí no hay { $resource }.
refused-nearer-mine = El carbón sale de la mina más cercana, y { $slot } está a menos enlaces.
refused-mine-unconnected = La mina de { $slot } no conecta con el lugar que necesita el carbón.
refused-brewery-unconnected = La cerveza de un rival necesita conexión, y { $slot } no conecta con donde hace falta.
refused-not-in-hand = No tienes { $card } en la mano.
refused-wrong-card = { $card } no permite esta construcción.
refused-too-poor-to-borrow = Tu nivel de ingresos es { $amount }, y un préstamo no puede bajarlo de −10.
refused-holding-a-wild = No puedes explorar mientras tengas un comodín.
refused-too-few-cards = Explorar cuesta tres cartas.
