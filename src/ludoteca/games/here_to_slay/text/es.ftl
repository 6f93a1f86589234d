title = Here to Slay
option-timer = Tiempo para reaccionar
option-timer-0 = Sin límite
option-timer-5 = 5 segundos
option-timer-10 = 10 segundos
option-timer-20 = 20 segundos
seat-0 = Ámbar
seat-1 = Turquesa
seat-2 = Rosa
seat-3 = Lima
seat-4 = Celeste
seat-5 = Perla

## Classes and types of card

role-bard = Bardo
role-fighter = Guerrero
role-guardian = Guardián
role-ranger = Explorador
role-thief = Ladrón
role-wizard = Mago
type-hero = Héroe
type-item = Objeto
type-cursed = Objeto maldito
type-magic = Magia
type-modifier = Modificador
type-challenge = Desafío
type-leader = Líder
type-monster = Monstruo
a-hero = un héroe
a-item = un objeto
a-magic = una carta de magia
a-modifier = un modificador
a-challenge = un desafío

## Names. Heroes, leaders and monsters are named by their ids.

card-modifier = Modificador { $values }
card-challenge = Desafío
card-bard-mask = Máscara de Bardo
card-fighter-mask = Máscara de Guerrero
card-guardian-mask = Máscara de Guardián
card-ranger-mask = Máscara de Explorador
card-thief-mask = Máscara de Ladrón
card-wizard-mask = Máscara de Mago
card-really-big-ring = Anillo enorme
card-particularly-rusty-coin = Moneda oxidada
card-decoy-doll = Muñeco señuelo
card-curse-of-the-snakes-eyes = Ojos de serpiente
card-suspiciously-shiny-coin = Moneda sospechosa
card-sealing-key = Llave selladora
card-call-to-the-fallen = Llamada a los caídos
card-critical-boost = Impulso crítico
card-destructive-spell = Hechizo destructivo
card-enchanted-spell = Hechizo encantado
card-entangling-trap = Trampa enredadora
card-forced-exchange = Intercambio forzoso
card-forceful-winds = Vientos huracanados
card-winds-of-change = Vientos de cambio
card-fist-of-reason = The Fist of Reason

## What the cards do

does-napping-nibbles = Se pasa la partida durmiendo, pero cuenta como Bardo.
does-tipsy-tootie = Arrebata un héroe a un rival. A cambio, Tipsy Tootie se va con ese rival.
does-lucky-bucky = Quita 1 carta a un rival. Si sale un héroe, puedes jugarlo gratis.
does-mellow-dee = Roba 1. Si sale un héroe, puedes jugarlo gratis.
does-peanut = Roba 2.
does-fuzzy-cheeks = Roba 1. Después juega gratis un héroe, si tienes alguno.
does-greedy-cheeks = Cada rival elige una carta suya y te la da.
does-dodgy-dealer = Cambia toda tu mano por la de un rival.
does-tough-teddy = Cada rival que tenga un Guerrero descarta 1.
does-fury-knuckle = Quita 1 carta a un rival, y otra más si la primera es un desafío.
does-heavy-bear = Un rival descarta 2.
does-bear-claw = Quita 1 carta a un rival, y otra más si la primera es un héroe.
does-beary-wise = Cada rival descarta 1 y tú te quedas una de esas cartas.
does-bad-axe = Destruye un héroe rival.
does-pan-chucks = Roba 2. Si hay un desafío, puedes enseñarlo para destruir un héroe.
does-qi-bear = Destruye hasta 3 héroes y descarta 1 carta por cada uno.
does-holy-curselifter = Lleva a tu mano un objeto maldito de uno de tus héroes.
does-radiant-horn = Recupera un modificador de los descartes.
does-wise-shield = Durante el resto del turno, tus tiradas tienen +3.
does-guiding-light = Recupera un héroe de los descartes.
does-iron-resolve = Durante el resto del turno, nadie puede desafiarte.
does-mighty-blade = Nadie puede destruir tus héroes hasta tu próximo turno.
does-calming-voice = Nadie puede arrebatarte héroes hasta tu próximo turno.
does-vibrant-glow = Durante el resto del turno, tus tiradas tienen +5.
does-lookie-rookie = Recupera un objeto, maldito o no, de los descartes.
does-sharp-fox = Mira la mano de un rival.
does-hook = Juega gratis un objeto, si puedes. Después roba 1.
does-bullseye = Mira las 3 primeras del mazo. Quédate una y ordena las otras dos.
does-quick-draw = Roba 2. Si hay objetos, puedes jugar uno gratis.
does-wildshot = Roba 3 y después descarta 1.
does-serious-grey = Destruye un héroe rival y después roba 1.
does-wily-red = Roba hasta tener 7 cartas.
does-plundering-puma = Quita 2 cartas a un rival, que después puede robar 1.
does-slippery-paws = Quita 2 cartas a un rival. Quédate una y descarta la otra.
does-sly-pickings = Quita 1 carta a un rival. Si sale un objeto, puedes jugarlo gratis.
does-smooth-mimimeow = Quita 1 carta a cada rival que tenga un Ladrón.
does-silent-shadow = Mira la mano de un rival y quédate la carta que quieras.
does-kit-napper = Arrebata un héroe a un rival.
does-shurikitty = Destruye un héroe rival. Su objeto pasa a tu mano.
does-meowzio = Arrebata un héroe a un rival y quítale además 1 carta.
does-bun-bun = Recupera una carta de magia de los descartes.
does-buttons = Quita 1 carta a un rival. Si sale magia, puedes jugarla gratis.
does-snowball = Roba 1. Si sale magia, puedes jugarla gratis y robar otra.
does-hopper = Un rival sacrifica un héroe.
does-fluffy = Destruye 2 héroes, de uno o dos rivales.
does-spooky = Cada rival sacrifica un héroe.
does-wiggles = Arrebata un héroe a un rival y tira gratis por él.
does-whiskers = Arrebata un héroe y destruye otro.
does-mask = Quien la lleva pasa a ser { $role }. Su efecto no cambia.
does-really-big-ring = Las tiradas por quien lo lleva tienen +2.
does-particularly-rusty-coin = Si falla la tirada por quien la lleva, su dueño roba 1.
does-decoy-doll = Se descarta en lugar de quien lo lleva si van a destruirlo o sacrificarlo.
does-curse-of-the-snakes-eyes = Las tiradas por quien los lleva tienen −2.
does-suspiciously-shiny-coin = Si sale bien la tirada por quien la lleva, su dueño descarta 1.
does-sealing-key = No se puede tirar por quien la lleva. Su clase sigue contando.
does-call-to-the-fallen = Recupera un héroe de los descartes.
does-critical-boost = Roba 3 y después descarta 1.
does-destructive-spell = Paga 1 carta de tu mano para destruir un héroe rival.
does-enchanted-spell = Durante el resto del turno, tus tiradas tienen +2.
does-entangling-trap = Paga 2 cartas de tu mano para arrebatar un héroe a un rival.
does-forced-exchange = Arrebata un héroe a un rival y dale después uno de los tuyos.
does-forceful-winds = Cada objeto en juego va a la mano del dueño de su héroe.
does-winds-of-change = Un objeto en juego va a la mano del dueño de su héroe. Tú robas 1.
does-modifier = Con los dados ya tirados, aplica { $values } al total de cualquiera. No cuesta puntos.
does-challenge = Disputa un héroe, objeto o magia rival. Tiran los dos: si empatas o ganas, se descarta.
does-charismatic-song = Tus tiradas por héroes tienen +1.
does-fist-of-reason = Tus tiradas en desafíos tienen +2.
does-protecting-horn = Cada modificador tuyo mueve la tirada otro +1 o −1, a tu elección.
does-divine-arrow = Tus ataques tienen +1.
does-shadow-claw = Una vez por turno, puedes gastar 1 punto en quitar una carta a un rival.
does-cloaked-sage = Roba 1 tras cada carta de magia tuya.
does-abyss-queen = Cada modificador que un rival ponga en tu tirada le suma además +1.
does-anuran-cauldron = Todas tus tiradas tienen +1.
does-arctic-aries = Puedes robar 1 tras cada tirada de héroe que te salga bien.
does-bloodwing = Quien te desafíe descarta 1.
does-corrupted-sabretooth = Puedes arrebatar cualquier héroe que fueras a destruir.
does-crowned-serpent = Puedes robar 1 cada vez que alguien juegue un modificador.
does-dark-dragon-king = Tus tiradas por héroes tienen +1.
does-dracos = Puedes robar 1 cada vez que destruyan un héroe tuyo.
does-malamammoth = Puedes jugar gratis los objetos según los robas.
does-mega-slime = Desde tu próximo turno tienes 4 puntos de acción.
does-orthus = Puedes jugar gratis la magia según la robas.
does-rex-major = Enseña un modificador al robarlo para robar 1 más.
does-terratuga = Nadie puede destruir tus héroes.
does-titan-wyvern = Tus tiradas en desafíos tienen +1.
does-warworn-owlbear = Nadie puede desafiar tus objetos.

## A word or two for the face of a card

gist-nap = Zzz
gist-draw = Roba { $count }
gist-draw-up = Hasta { $count }
gist-pull = Quita { $count }
gist-steal = Arrebata
gist-destroy = Destruye
gist-swap = Cambia
gist-tribute = Tributo
gist-discard = Descarte
gist-sacrifice = Sacrificio
gist-recover = Recupera
gist-boost = Dados +{ $count }
gist-ward = Protege
gist-look = Mira
gist-unequip = Desarma
gist-equip = Equipa

## Monsters, rolls and parties

needs = Requiere { $needs }.
needs-class = un { $role } (héroe o líder) y otro héroe
needs-heroes = { $count ->
        [one] 1 héroe
       *[other] { $count } héroes
    }
stakes = Muere con { $slay }. Con { $danger }, { $penalty }.
penalty-discard = descartas 2
penalty-sacrifice = sacrificas un héroe
reward = Quien lo mata roba { $count }.
skill = Una vez muerto: { $skill }
hero-odds = Necesita { $need }+ · { $chance } % de éxito
hero-bonus = Bonificación a la tirada: { $value }.
attack-odds = Tus opciones: { $chance } % de matarlo y { $risk } % de castigo.
copies = Copias en el mazo: { $count }.
wears = Lleva { $card }.
aimed-at = Objetivo: { $names }.
verdict-open = De momento: { $result }
verdict-closed = Resultado: { $result }
verdict-success = éxito
verdict-failure = fallo
verdict-slain = monstruo muerto
verdict-penalty = castigo
verdict-miss = sin efecto
verdict-stopped = carta anulada
verdict-stands = la carta se juega
party-classes = Clases, { $count } de 6: { $roles }.
party-slain = Monstruos muertos: { $cards }.
party-hand = Cartas en la mano: { $count }.
party-known = Se sabe que tiene: { $cards }.
board-piles = Mazo: { $deck }. Descartes: { $discards }.
board-points = Puntos de acción de { $seat }: { $count }.
deck-top = Encima del mazo: { $cards }.
on-offer = A la vista

## The table

part-monsters = Monstruos y mazos
part-stage = La jugada o tirada en curso
part-hand = Tu mano
do-horn = Moverla { $value }
touch-modify = Toca la tirada que quieres cambiar.
touch-pull = Toca al rival al que quitas una carta.
touch-equip = Toca al héroe que lo llevará.
monsters-left = Monstruos que quedan en el mazo: { $count }.
deck = Mazo
discards = Descartes
pile-count = Cartas: { $count }.
points = Puntos de acción
points-help = Con 1 punto robas, juegas una carta o tiras por un héroe; con 2 atacas; con 3 renuevas la mano.
redraw = Renovar
redraw-help = Por 3 puntos, descarta toda tu mano y roba 5.
the-roll = La tirada
stage-idle = Mata 3 monstruos o termina tu turno con las 6 clases en tu grupo.
stage-played = Se puede desafiar
hand-empty = No tienes cartas
stat-monsters = Monstruos muertos
stat-classes = Clases
stat-heroes = Héroes
stat-cards = Cartas en la mano
ending-monsters = { $seat } ha matado su tercer monstruo.
ending-classes = { $seat } ha terminado su turno con las seis clases.
ending-cap = Nadie ha ganado en 100 rondas.

## Prompts

prompt-now = Tienes que { $task }.
prompt-challenges = ¿Desafías { $card }?
prompt-modifiers = ¿Modificas esta tirada?
prompt-reactions = Esperando la reacción de { $names }.
task-leader = elegir un líder
task-turn = gastar { $count ->
        [one] 1 punto de acción
       *[other] { $count } puntos de acción
    }
task-challenges = desafiar { $card } o pasar
task-modifiers = jugar un modificador o pasar
task-horn = mover la tirada 1 más
task-free-roll = tirar gratis por { $card } o no
task-aim-steal = señalar un héroe que arrebatar
task-aim-destroy = señalar un héroe que destruir
task-aim-item = señalar al héroe que pierde su objeto
task-aim-pull = señalar a quién quitar cartas
task-aim-rival = señalar un rival para { $card }
task-must-play = jugar { $wanted }, si es posible
task-may-play = jugar la carta nueva, si es { $wanted }, o seguir
task-may-show = enseñar { $wanted } recién robado o seguir
task-drawn = usar un monstruo con lo recién robado o seguir
task-may-draw = robar por { $card } o seguir
task-discard = descartar { $count ->
        [one] una carta
       *[other] { $count } cartas
    }
task-give = dar una carta a { $rival }
task-give-hero = dar un héroe a { $rival }
task-look = mirar la mano de { $rival }
task-seize = elegir una carta de { $rival }
task-recover = recuperar { $wanted } de los descartes
task-salvage = elegir una de las cartas descartadas
task-keep = elegir una de las cartas del mazo
task-stack = elegir qué carta queda encima
task-destroy = destruir o arrebatar a { $card }
task-sacrifice = sacrificar un héroe

## Actions. $cost is 1 for an action of the turn and 0 for one that an effect gives.

do-leader = Elegir a { $card }
do-draw = { $cost ->
        [0] Robar
       *[1] Robar una carta (1 punto)
    }
do-redraw = Descartar la mano y robar 5 (3 puntos)
do-end = Terminar
do-pass = Pasar
do-skip = Seguir
do-not-roll = No tirar
do-done = Listo
do-play = { $cost ->
        [0] Jugar { $card } (gratis)
       *[1] Jugar { $card } (1 punto)
    }
do-equip = { $cost ->
        [0] Poner { $card } a { $hero } (gratis)
       *[1] Poner { $card } a { $hero } (1 punto)
    }
do-roll = { $cost ->
        [0] Tirar: { $chance } %
       *[1] Tirar por { $card }: { $chance } % (1 punto)
    }
do-attack = Atacar: { $chance } % de matarlo, { $risk } % de castigo (2 puntos)
do-pull = Quitar una carta a { $seat } (1 punto)
do-choose = Elegir a { $seat }
do-target = Señalar a { $card }
do-challenge = Desafiar: { $chance } %
do-modify = { $value } para { $seat }: total { $total }, { $result }
do-discard = Descartar { $card }
do-give = Dar { $card }
do-take = Quedarse { $card }
do-top = Dejar { $card } encima
do-show = Enseñar { $card }
do-sacrifice = Sacrificar a { $card }
do-destroy = Destruir
do-steal = Arrebatar

## The log

log-leader = { $seat } elige a { $card } ({ $role }).
log-turn = Empieza el turno de { $seat }.
log-draw = { $seat } roba { $count ->
        [one] una carta
       *[other] { $count } cartas
    }.
log-got = Recibes: { $cards }.
log-saw = Ves: { $cards }.
log-passed = La carta: { $cards }.
log-reshuffle = Los descartes se barajan y forman un mazo nuevo.
log-redraw = { $seat } descarta su mano de { $count } para renovarla.
log-play = { $seat } juega { $card }.
log-equip = { $seat } juega { $card } sobre { $card_on }.
log-challenge = { $seat } desafía { $card }.
roll-bonus = , y las cartas suman { $value }
log-roll-hero = { $seat } saca { $first } y { $second } por { $card }{ $added }: total { $total }.
log-roll-attack = { $seat } ataca a { $card } con { $first } y { $second }{ $added }: total { $total }.
log-roll-challenge = { $seat } saca { $first } y { $second }{ $added }: total { $total }.
log-aim-hero = { $seat } señala a { $card }.
log-aim-rival = { $seat } señala a { $seat_at }.
log-modify = { $seat } juega { $value }: { $seat_of } queda en { $total }.
log-adjust = { $card } aplica { $value }: { $seat_of } queda en { $total }.
log-time-up = Se acaba el tiempo y los demás pasan.
log-success = { $card } lo consigue con { $total }.
log-failure = { $card } falla con { $total }.
log-slain = ¡{ $seat } mata a { $card } con { $total }!
log-penalty = { $card } contraataca: el total es { $total }.
log-miss = { $card } ni se inmuta: el total es { $total }.
log-stopped = El desafío gana por { $attack } a { $defence }: { $card } se descarta.
log-stands = El desafío pierde por { $attack } a { $defence }: { $card } se juega.
log-monster = Aparece { $card }.
log-show = { $seat } enseña { $card }.
log-discard = { $seat } descarta { $card }.
log-give = { $seat } da una carta a { $seat_to }.
log-pull = { $seat } quita una carta a { $seat_from }.
log-swap = { $seat } cambia su mano por la de { $seat_with }.
log-peek = { $seat } mira la mano de { $seat_at }.
log-seize = { $seat } se queda una carta de { $seat_from }.
log-recover = { $seat } recupera { $card } de los descartes.
log-scout = { $seat } mira { $count ->
        [one] la primera carta
       *[other] las { $count } primeras cartas
    } del mazo y se queda una.
log-stack = Dejas { $card } encima.
log-steal = { $seat } arrebata { $card } a { $seat_from }.
log-give-hero = { $card } pasa de { $seat } a { $seat_to }.
log-destroy = { $seat } destruye a { $card }, héroe de { $seat_of }.
log-sacrifice = { $seat } sacrifica a { $card }.
log-decoy = El Muñeco señuelo se descarta en lugar de { $card }.
log-to-hand = { $card } va a la mano de { $seat }.
log-end-monsters = { $seat } gana con tres monstruos.
log-end-classes = { $seat } gana con las seis clases.
log-end-cap = La partida se detiene tras 100 rondas.

## Refusals

refused-leader-first = Antes, cada jugador elige un líder.
refused-no-thief = El líder Ladrón no se usa con dos jugadores.
refused-leader-taken = Ese líder ya está elegido.
refused-leader-stays = Tu líder es el mismo toda la partida.
refused-nothing-to-challenge = Un desafío responde a un héroe, objeto o magia rival justo al jugarse, y solo una vez.
refused-not-in-hand = No tienes { $card } en la mano.
refused-window-open = Antes pueden reaccionar todos. Pasa si no quieres añadir nada.
refused-not-that-card = Este efecto no puede usar esa carta.
refused-not-that-rival = Elige a un rival que tenga algo que perder.
refused-must-play = Este efecto no es opcional: tienes una carta que puedes jugar.
refused-effect-first = Termina primero el efecto en curso.
refused-no-roll = Un modificador se juega sobre una tirada, con los dados ya lanzados.
refused-which-roll = En un desafío hay que indicar a qué tirada va; en las demás, no.
refused-nothing-asks = Ningún efecto pide eso ahora.
refused-points = Eso cuesta { $cost } puntos de acción y tienes { $count }.
refused-no-cards = No quedan cartas en el mazo ni en los descartes.
refused-not-thief = Solo el líder Ladrón puede quitar una carta como acción.
refused-pulled = El líder Ladrón solo quita una carta por turno.
refused-requirement = Para atacar a { $card } necesitas { $needs }.
refused-no-monster = { $card } no está entre los monstruos del centro.
refused-not-yours = { $card } no está en tu grupo.
refused-rolled = Ya se ha tirado por { $card } este turno.
refused-sealed = La Llave selladora impide tirar por { $card }.
refused-price = { $card } necesita { $count ->
        [one] otra carta
       *[other] otras { $count } cartas
    } en tu mano para pagar.
refused-no-wearer = Un objeto se pone a un héroe que esté en un grupo.
refused-one-item = Cada héroe lleva un solo objeto, y no se puede sustituir.
refused-own-hero = Este efecto va contra un héroe rival, no contra uno tuyo.
refused-named = { $card } ya es un objetivo.
refused-protected = { $card } tiene protección contra este efecto.
