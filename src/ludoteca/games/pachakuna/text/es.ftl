title = P’achakuna
seat-0 = Blanco
seat-1 = Negro

## Opciones de la mesa

option-layout = Paisaje
option-layout-fixed = Nuestra disposición equilibrada
option-layout-random = Uno al azar, igual para los dos

## Componentes

dye-white = blanco
dye-red = rojo
dye-orange = naranja
dye-yellow = amarillo
dye-green = verde
dye-blue = azul
dye-purple = morado
dye-neutral = neutro
village-white = la aldea blanca
village-red = la aldea roja
village-orange = la aldea naranja
village-yellow = la aldea amarilla
village-green = la aldea verde
village-blue = la aldea azul
village-purple = la aldea morada
title-white = Aldea blanca
title-red = Aldea roja
title-orange = Aldea naranja
title-yellow = Aldea amarilla
title-green = Aldea verde
title-blue = Aldea azul
title-purple = Aldea morada
kind-V = Más valle que montaña
kind-N = Mitad y mitad
kind-M = Más montaña que valle

## Qué hay que hacer

do-rotate = girar una loseta
do-face = elegir hacia dónde mira la loseta
do-pay = pagar { $count } más de la reserva
do-move = mover una llama
do-trade = elegir qué llama comercia
do-score = anotar un color
do-buy = comprar una llama
do-end = terminar el turno

action-lift = Girar { $cell }
action-lift-paid = Girar { $cell } por { $price } recursos
action-face = Girarla { $degrees }°
action-keep = Dejarla igual
action-walk = Mover la llama { $llama } a { $cell }
action-move = Mover la llama { $llama } a { $village }: { $gain }
action-trade = Comerciar con la llama { $llama } en { $village }: { $gain }
action-score = Anotar el { $dye }
action-pay = Pagar 1 { $dye }
action-buy = Comprar una llama en { $village } por { $price } recursos
action-end = Terminar turno
gain = ganas { $count } de { $dye }
no-gain = no ganas nada
no-trade = no comercia, porque ya lleva ese color

## El registro

log-rotate = { $seat } gira { $cell }.
log-keep = { $seat } pone una roca en { $cell } sin girarla.
log-pay = { $seat } paga { $count } de { $dye }.
log-move = { $seat } mueve la llama { $llama } a { $cell }.
log-arrive = { $seat } lleva la llama { $llama } a { $village }.
log-rest = { $seat } no mueve ninguna llama.
log-deliver = { $seat } gana { $count } de { $dye } en { $village } y carga { $dye_new }.
log-swap = { $seat } cambia { $dye } por { $dye_new } en { $village }.
log-demand = Ahora { $village } paga 2 por el { $dye_high } y 1 por el { $dye_low }.
log-score = { $seat } anota el { $dye }: { $count } de 7.
log-buy = { $seat } compra una llama en { $village }.

## Jugadas no permitidas

refused-put-back-first = Primero deja la loseta que has levantado, o deshaz para elegir otra.
refused-lift-first = Primero elige qué loseta girar.
refused-pay-first = Primero paga de tu reserva: { $count } más.
refused-nothing-owed = No tienes nada que pagar.
refused-none-held = No tienes { $dye } en tu reserva. La carga de una llama no cuenta.
refused-scored = Ya has anotado el { $dye }.
refused-too-poor = Eso cuesta { $price } recursos, y tienes { $count }.
refused-village-fixed = Las aldeas no se giran.
refused-rotating-over = Las losetas se giran antes de mover ninguna llama.
refused-llama-on-it = No se puede girar una loseta con una llama encima.
refused-rivals-rock = La roca de tu rival impide girar esta loseta en este turno.
refused-own-rock = Ya has elegido esta loseta en este turno.
refused-no-such-llama = No tienes llama { $llama }.
refused-moved = Esa llama ya no puede moverse en este turno.
refused-moving-over = Las llamas se mueven antes de comerciar o comprar.
refused-same-place = Un movimiento debe acabar en otro sitio.
refused-blocked = Hay otra llama en el camino.
refused-no-way-0 = No hay un valle continuo que llegue ahí sin pasar por una aldea.
refused-no-way-1 = No hay montaña continua que llegue ahí sin pasar por una aldea.
refused-must-move = La llama { $llama } está fuera de una aldea, así que antes tiene que moverse.
refused-not-arrived = Solo comercia la llama que acaba de entrar en una aldea.
refused-own-colour = Una llama no comercia en la aldea del color que ya lleva.
refused-trade-first = Primero comercia con cada llama que ha llevado otro color a una aldea.
refused-herd-full = Ya tienes tres llamas.
refused-not-in-village = No tienes ninguna llama en { $village }, así que no puedes comprar ahí.

## La mesa

part-board = Los Andes
part-tray = Este turno
part-mat = Marcador y reserva
part-rival = El marcador de tu rival
part-demands = Lo que piden las aldeas
stat-track = Colores anotados
stat-missing = Faltan
stat-supply = Reserva
stat-llamas = Llamas
stat-visits = Aldeas visitadas
ending-colours = { $seat } tiene los siete colores.
ending-limit = Tras 200 turnos cada uno, decide quién tiene más colores y, si no, más reserva.
step-rotate = Girar
next-lift = Elige otra loseta que girar.
next-move = Elige adónde va la llama.
note-reach = Losetas al alcance: tú { $count }, tu rival { $amount }.
note-price = Cuesta { $price } recursos.
step-waits = espera
step-llama = Llama { $llama }
step-must = debe andar
step-may = puede andar
step-stuck = sin salida
step-moved = lista
step-trade = comercia
step-buy = Comprar
piece-llama = { $seat }: llama { $llama }

## Piezas ampliadas

about-V = Cuatro lados de valle y dos de montaña. Solo una llama blanca puede cruzarla en línea recta.
about-N = Tres lados de cada. Ninguna llama puede cruzarla en línea recta.
about-M = Cuatro lados de montaña y dos de valle. Solo una llama negra puede cruzarla en línea recta.
about-rock = La roca indica que { $seat } eligió esta loseta. Se queda hasta su próximo turno.
about-llama = La llama { $llama } de { $seat } lleva { $dye }.
about-side-0 = Recorre cualquier distancia por los valles, y se detiene en la primera aldea.
about-side-1 = Recorre cualquier distancia por las montañas, y se detiene en la primera aldea.
about-buyer = Ganaría { $count } en { $village }.
about-demand = Paga 2 por el { $high } y 1 por el { $low }.
about-village = Si trae cualquier otro color, la llama se va con { $dye }, y la demanda cambia.
about-track = Anota un tinte de cada color para ganar. Un tinte anotado no se puede gastar.
about-dye = Anótalo si el color es nuevo, o gástalo: con 2 recursos giras otra loseta y con 4 compras una llama.
about-neutral = Negro empieza con él por jugar segundo. Paga como cualquier tinte, pero no se puede anotar.
about-rotating = Antes de mover ninguna llama, toca una loseta para girarla. La primera es gratis, y cada una más cuesta 2 recursos.
about-buying = Después de mover y comerciar, paga 4 recursos cualesquiera por una llama nueva en una aldea donde tengas otra. Puedes tener tres.
about-turned = Girada { $degrees }°.
about-outlook = { $seat } llegaría a { $count ->
        [one] 1 loseta
       *[other] { $count } losetas
    }; aldeas: { $villages }.

## El tablero en texto

board-key = ** es una aldea. V, N y M tienen 2, 3 y 4 lados de montaña seguidos, en el sentido del reloj desde el lado indicado: 0 es el este, 1 el sureste, etcétera.
board-player = { $seat }. Llamas: { $llamas }. Anotados: { $track }. Reserva: { $supply }. Rocas: { $rocks }.
board-lifted = Se está girando la loseta de { $cell }.
