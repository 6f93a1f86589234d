## Why a hint is a good move.

because-keep = De las fichas a elegir, el poder de esta es el que más te aporta ahora.
because-summon = Las fichas que quedan en esta pila son las que más pueden ayudarte ahora.
because-decline = Ahora mismo esta bonificación no te aporta nada.
because-token = Te da una ficha de alianza.
because-again = Juegas otro turno enseguida.
because-denies = Si no te adelantas, es probable que lo aproveche { $seat }.
because-skills = Suma { $count ->
        [one] una habilidad
       *[other] { $count } habilidades
    }, y así abarata las cartas y los lugares que vengan.
because-chains = Su símbolo de cadena hace gratis una carta de un capítulo posterior.
because-races = Con ella tienes { $total } de las 6 razas que dan la victoria.
because-regions = Pasas a estar en { $total } de las 7 regiones.
because-fortresses = Levanta una fortaleza, que mantiene su región aunque no haya unidades.
because-coins = Ganas { $count ->
        [one] una moneda
       *[other] { $count } monedas
    } y te quedas con { $total } para pagar las habilidades que te falten.
because-quest = Avanzas { $count ->
        [one] una casilla
       *[other] { $count } casillas
    } en la Misión del Anillo.
because-units = Suma { $count ->
        [one] una unidad
       *[other] { $count } unidades
    } a tu ejército en el mapa.
because-landmarks = Después podrás pagar { $total ->
        [one] un lugar
       *[other] { $total } de los lugares
    }.
because-rival-skills = Quita { $count ->
        [one] una habilidad
       *[other] { $count } habilidades
    } a { $seat }, que pagará más por sus cartas.
because-rival-regions = Deja a { $seat } en { $total ->
        [one] una región
       *[other] { $total } regiones
    }.
because-rival-fortresses = Derriba una fortaleza de { $seat }.
because-rival-coins = { $seat } pierde { $count ->
        [one] una moneda
       *[other] { $count } monedas
    }.
because-rival-units = Retira { $count ->
        [one] una unidad enemiga
       *[other] { $count } unidades enemigas
    }.
because-holds = Tus unidades están bien donde están: seguir moviendo no daría ninguna región.
because-regroups = Ahora no se puede ganar ninguna región, y así preparas tus unidades para el próximo combate.

## Each kind of decision, the first time that it comes up.

first-turn = En tu turno tomas una carta destapada, para jugarla o descartarla por monedas. Toca una carta iluminada para ver las dos opciones. Fíjate en qué cartas destapas para tu rival.
first-costs = Una carta puede pedir habilidades, y cada una que te falte cuesta una moneda. Toca una carta para ver cuánto te cuesta. Las grises dan habilidades para toda la partida, así que convienen al principio.
first-coins = Cualquier carta destapada se puede descartar por 1, 2 o 3 monedas, según el capítulo. Tócala y elige Descartar. También sirve para quitarle a tu rival una carta que no puedes pagar.
first-winning = Las cartas azules avanzan en la Misión del Anillo, las verdes reúnen las seis razas y las rojas ocupan las siete regiones. Completar cualquiera de las tres cosas gana al instante. Apuesta por una y vigila a tu rival en las tres.
first-landmarks = En vez de una carta puedes comprar un lugar, que da una fortaleza y un efecto potente. Toca uno para ver su precio. No destapa cartas, así que le deja ese riesgo a tu rival.
first-units = Tus nuevas unidades van todas a una región: toca una iluminada en el mapa. Donde hay unidades de los dos bandos, se eliminan una a una. Suele convenir una región donde aún no estés.
first-ents = Los Ents te dan varias elecciones: retirar una unidad enemiga, quitar una moneda o mover una unidad. Toca una región o pulsa «Quitar 1 moneda». Retirar una unidad solitaria puede costarle una región.
first-move = Cada movimiento lleva una unidad tuya a una región conectada. Toca la región de la que sale y luego aquella a la que va. Extiéndete desde donde te sobre una unidad o tengas una fortaleza.
first-kill = Puedes retirar una unidad enemiga del mapa. Toca su región. El mejor blanco es una unidad sola y sin fortaleza, porque con ella se pierde la región.
first-summon = Elige una raza: verás sus dos primeras fichas de alianza y te quedarás una. Toca una pila para ver qué puede contener. Elige una raza cuyos poderes encajen con tu forma de ganar.
first-alliances = Has ganado una ficha de alianza. Lee las que se ofrecen y toca la que quieras quedarte. Los poderes permanentes valen más al principio de la partida.
first-raze = Puedes retirar una fortaleza enemiga. Toca su región. Si eliges una sin unidades enemigas, tu rival pierde también la región.
first-salvage = Puedes jugar gratis cualquier carta descartada. Toca una y confirma. Busca una raza que te falte o una carta demasiado cara de comprar.
first-bonus = Has llegado a una bonificación de la misión, y puedes tomarla o renunciar a ella. Otro turno suele convenir, salvo que cualquier carta que tomes destape una que tu rival necesita.
first-destroy = Puedes descartar una carta gris de tu rival. Tócala y confirma. Quítale una habilidad que no tenga en ninguna otra carta.
