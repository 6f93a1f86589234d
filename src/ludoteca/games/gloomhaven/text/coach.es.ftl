## Why a hint is a good move.

purpose-attack = atacar
purpose-heal = curar
purpose-summon = invocar a un aliado
purpose-loot = saquear
purpose-recover = recuperar cartas
purpose-harm = debilitar a un monstruo
purpose-guard = defenderte
purpose-boost = ganar una bonificación
purpose-move = moverte
because-it-is-blind = Esto lo decides tú: el entrenador no tiene opinión y no ha leído lo que viene.
because-plan = Puedes { $purpose } con { $card } y luego { $purpose_then } con { $card_then }.
because-plan-one = Puedes { $purpose } con { $card }, y de la otra carta puedes prescindir.
because-plan-none = Desde aquí hay poco que hacer en esta ronda, así que gastas dos cartas de las que puedes prescindir.
because-early = Hay monstruos que pueden alcanzarte, así que conviene la iniciativa más rápida, { $count }.
because-late = Aún no te alcanza ningún monstruo, así que la iniciativa { $count } deja que se acerquen ellos primero.
because-rest-long = Puedes permitirte parar una ronda: el descanso largo te cura y te deja elegir qué carta pierdes.
because-rest-short = Con monstruos cerca no puedes parar una ronda, y el descanso corto te deja actuar.
because-half-then = Te permite { $purpose } ahora y luego { $purpose_then } con { $card }.
because-half-idle = Esta mitad hace poco, pero te deja { $purpose } con { $card }.
because-half = Te permite { $purpose }, y nada de lo que puedes jugar aquí hace más.
because-half-spare = No hay nada útil a tu alcance, y esta mitad es la que menos te cuesta.
because-basic = Con la acción básica conservas la carta, que con su mitad impresa perderías.
because-burn = La carta se pierde, pero aquí merece la pena.
because-potion = Te queda poca vida o pocas cartas, así que aprovechas todo el efecto del objeto.
because-end = Nada de lo que te queda por jugar ayudaría, y tus objetos valdrán más después.
because-boots = Con el objeto llegas a una casilla mucho mejor.
because-stand = Desde esa casilla puedes { $purpose } en este turno.
because-nearer-monsters = Te acerca { $count ->
        [one] una casilla
       *[other] { $count } casillas
    } a los monstruos.
because-nearer-goal = Te acerca { $count ->
        [one] una casilla
       *[other] { $count } casillas
    } adonde debe ir ahora el grupo.
because-safe = Ningún monstruo llega a esa casilla con su movimiento y alcance normales.
because-safer = Ahí te expones menos a los ataques de los monstruos.
because-loot = Si acabas ahí el turno, recoges el botín.
because-door = El grupo está listo para la siguiente sala, y así abres la puerta.
because-stay = Ninguna casilla a tu alcance es mejor que la tuya.
because-on-the-way = Es el siguiente paso hacia la mejor casilla a tu alcance.
because-spot = Esa casilla es el mejor equilibrio entre seguir en la pelea y no exponerte.
because-push-trap = Mete al monstruo en una trampa o un peligro: daño gratis.
because-push-away = Deja al monstruo lo más lejos posible de ti.
because-push-ally = Es lo que menos daño hace a los tuyos.
because-no-pull = No hay trampa a la que arrastrar a un monstruo, así que es mejor dejarlo donde está.
because-item = Este ataque es lo bastante fuerte para que valga gastar el objeto.
because-consume = El elemento potencia esta habilidad, y si nadie lo usa se apaga.
because-apply = A los tuyos les hace más bien que mal.
because-skip = Nada de lo que se ofrece aquí te daría nada.
because-area = Apuntando ahí, la habilidad cubre los objetivos que más valen.
because-heal = { $figure } tiene { $count } de vida y es quien más aprovecha la curación.
because-heal-spare = Nadie a tu alcance necesita curarse, pero no hace daño.
because-aid = { $figure } puede aprovecharlo bien.
because-afflict = { $figure } es el monstruo al que más perjudica.
because-kill = { $figure } tiene { $health } de vida, así que { $count } de daño basta para matar, salvo que salga un mal modificador.
because-focus = { $figure } ya solo tiene { $health } de vida, y un monstruo no deja de pegar hasta que muere.
because-hit = Debería hacer { $count } de daño a { $figure }, que tiene { $health } de vida: es el mejor objetivo a tu alcance.
because-chip = Hace falta un buen modificador para herir a { $figure }, pero no hay mejor objetivo.
because-suffer = Aún tendrías { $count } de vida, y una carta perdida te quita turnos para todo el escenario.
because-fall = No tienes forma de evitar este daño.
because-lose-or-fall = Sufrir { $count } de daño te dejaría fuera, y esta es la carta que menos echarás de menos.
because-lose = Con tan poca vida, { $count } de daño te costaría más que esta carta.
because-armor = El objeto amortigua este golpe, y guardado no sirve de nada.
because-leave = Es la carta que menos echarás de menos.
because-redraw = Esa carta es demasiado buena para perderla, y 1 de daño es un precio justo por conservarla.
because-route = Ese camino es el mejor para el grupo, según lo que hace cada trampa o peligro.
because-tie = Dirige al monstruo contra quien mejor aguanta el golpe.
because-place = Esa casilla es la más cercana a la pelea.
because-start-front = Tu personaje aguanta bien los golpes, así que empieza delante.
because-start-back = Tu personaje es frágil, así que empieza detrás.
because-class-front = Un grupo necesita a alguien resistente que vaya delante.
because-class-back = El grupo ya tiene quien vaya delante, así que añade una clase que actúe desde atrás.
because-buy = Es el objeto más útil que puedes pagar y llevar.
because-sell = Puedes prescindir de ese objeto.
because-stow = Es el objeto que menos echarás de menos.
because-perk = Es la que más sube la media de tus modificadores de ataque.
because-bring = Hace más que la carta más floja de tu mano.
because-learn = De las cartas a elegir, es aquella cuyas dos mitades hacen más.
because-take = Es la mejor carta que puedes recuperar.
because-donate = Te sobra oro, y cada bendición duplica un ataque.
because-explore = Un evento de ciudad es una ocasión de ganar algo antes de partir.
because-ready = Aquí ya no hay nada que te refuerce para el escenario.
because-half-move = Te lleva a una casilla mejor, por el peligro de esta ronda y la pelea de la siguiente.
because-dismiss = Necesitas la carta en el descarte para poder descansar.

## Each kind of decision, the first time that it comes up.

first-party = Elige tu clase tocándola. Cada una tiene sus propias cartas y su vida. Para una primera partida, el Salvaje es quien más errores perdona.
first-quest = La misión personal es la meta de tu personaje a lo largo de muchos escenarios. Toca la que quieras quedarte. No afecta a tu primer combate, así que elige la que te apetezca.
first-levels = Tu personaje ha mejorado y gana una carta o una pericia. Toca la que quieras. Las pericias que quitan modificadores malos ayudan en todos los ataques.
first-shop = El oro compra objetos que conservas de un escenario a otro. Toca uno para leerlo y pulsa Listo cuando acabes. Una poción de curación es una buena primera compra.
first-events = Un evento es una escena breve con dos opciones, y se elige por todo el grupo. Léelo y toca una. El desenlace está oculto, así que haz lo que haría tu personaje.
first-travel = Toca un lugar iluminado del mapa para leer su escenario e ir allí. Al ganar uno se abren otros. Si se pierde, se puede repetir.
first-goals = Quédate un objetivo de batalla secreto tocándolo. Si lo cumples y el grupo gana el escenario, te acercas a una pericia. No pierdas nunca el combate por él.
first-packing = Estas son las cartas y los objetos que llevas al escenario. Para cambiar, toca una carta de la reserva y luego una de tu mano. O pulsa Listo. La mano inicial es buena.
first-start = Toca una casilla iluminada para empezar en ella. Pon a los personajes resistentes cerca de los monstruos y a los frágiles detrás.
first-choosing = En cada ronda juegas dos cartas: la mitad superior de una y la inferior de la otra. Toca primero la principal: su número es tu iniciativa, y los bajos actúan antes. Combina un ataque con un movimiento.
first-turn = Toca una mitad de una carta, y luego su casilla o su objetivo. Después juega la mitad contraria de la otra. Toda mitad superior vale como Ataque 2 básico, y toda inferior como Movimiento 2. Perder una carta te deja menos rondas: reserva las mitades con una × roja.
first-movement = Toca una casilla iluminada para moverte, o quédate donde estás. Puedes atravesar aliados, pero no monstruos. Los monstruos persiguen a quien tengan más cerca, así que cuidado con dónde te paras.
first-attacks = Toca una figura iluminada para dirigirle la habilidad. Un ataque roba luego un modificador, que puede subir o bajar el daño. Acaba con un monstruo antes de empezar con otro.
first-elements = Un elemento o un modificador puede añadir algo a esta habilidad. Toca el elemento iluminado para consumirlo, o usa los botones. Los elementos se apagan en dos rondas, así que úsalos.
first-push-pull = Empujar aleja al objetivo y tirar lo acerca, casilla a casilla. Toca cada casilla. Si puedes, hazlo pasar por una trampa.
first-placing = Esta habilidad necesita una casilla, para una invocación, una trampa o un obstáculo. Toca una iluminada. Piensa por dónde vendrán los monstruos.
first-damage = Puedes sufrir el daño, o anularlo perdiendo una carta de la mano o dos del descarte. Pulsa el botón o toca una carta. Cada carta perdida te quita rondas: sufre el daño salvo que te deje agotado.
first-rests = Descansar te devuelve el descarte, pero una carta se pierde para siempre. El descanso corto no gasta tiempo y pierde una al azar; el largo ocupa tu ronda, cura 2 y te deja elegir. Descansa lo más tarde posible.
first-cards = Un efecto mete o saca cartas de tu mano. Toca una carta iluminada para elegirla. Quédate las que te sirvan en esta sala.
first-ties = Las reglas dejan un empate, y lo resuelve el grupo. Toca una de las opciones iluminadas. Puedes elegir lo que más le convenga al grupo.
first-items = Puedes usar un objeto ahora, sin gastar una acción. Tócalo para leerlo. Los gastados vuelven con un descanso largo; los consumidos, solo tras el escenario.
first-active = Una carta con efecto duradero se queda en juego ante ti. Puedes tocarla para acabar con el efecto y retirarla. Casi nunca conviene, salvo que la necesites en el descarte para descansar.
