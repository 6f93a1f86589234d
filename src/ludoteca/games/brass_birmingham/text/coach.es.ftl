## Why a hint is a good move.

because-points = Las losetas que voltea aseguran { $count } { $count ->
        [one] punto
       *[other] puntos
    } más, contando los enlaces.
because-link-points = Asegura { $count } { $count ->
        [one] punto
       *[other] puntos
    }, por los lugares que une y las losetas que voltee.
because-second-rail = Tiende una segunda vía, { $route }, en la misma acción.
because-more-sales = Vende { $count } losetas en esta misma acción.
because-link = Ocupa una ruta que puntuará por todo lo que se construya y se voltee en sus extremos.
because-income = Sube tus ingresos al nivel { $amount }.
because-loan = Con £{ $amount } puedes hacer poco, y £30 más pagan tus próximas acciones.
because-profit = Te deja con £{ $amount } más que antes.
because-goods = Cuando la vendas, la loseta dará { $count } { $count ->
        [one] punto
       *[other] puntos
    } y subirá tus ingresos.
because-goods-twice = Cuando la vendas, la loseta dará { $count } { $count ->
        [one] punto
       *[other] puntos
    }, y seguirá ahí para puntuar otra vez en la Era del Ferrocarril.
because-stock = Cuando alguien agote sus existencias, la loseta se voltea y da { $count } { $count ->
        [one] punto
       *[other] puntos
    } y más ingresos.
because-stock-twice = Cuando se agoten sus existencias, la loseta se voltea y da { $count } { $count ->
        [one] punto
       *[other] puntos
    }, y seguirá ahí para puntuar otra vez en la Era del Ferrocarril.
because-second-develop = Desarrolla una segunda loseta, la { $tile }, en la misma acción.
because-uncovers = Desarrollar salta las losetas flojas: la siguiente de esa pila será la { $tile }, de { $count } { $count ->
        [one] punto
       *[other] puntos
    }.
because-to-market = Acerca tus mercancías sin vender a un comerciante que las compra.
because-network = Amplía tu red a { $count } lugares, con más espacios y rutas a tu alcance.
because-source-own = Al gastar tus existencias, tu loseta queda más cerca de voltearse.
because-source-rival = Esa loseta rival es la que más lejos está de voltearse, así que es a la que menos ayudas.
because-source-merchant = El barril del comerciante trae un bono.
because-to = Con ese comerciante la venta rinde más, contando su barril y su bono.
because-no-second-rail = Ninguna segunda vía compensa las £10, el carbón y la cerveza de más.
because-no-second-develop = Una segunda loseta no compensa otro hierro.
because-no-another-sale = Conviene guardar las demás mercancías, y la cerveza, para más tarde.
because-card = De las cartas que sirven para esto, es la que menos te sirve para construir.
because-remove = Esa loseta es la que menos puntos cuesta por el dinero que da.
because-pass = Nada de lo que puedes hacer ahora compensa lo que cuesta.
because-scout = Tus cartas dan poco que construir, y con dos comodines construirás donde quieras.
because-link-coming = El enlace { $route } ganará { $count } { $count ->
        [one] punto
       *[other] puntos
    } cuando se volteen las losetas de sus extremos.

## Each kind of decision, the first time that it comes up.

first-turn = Cada acción cuesta una carta, y tienes dos acciones por turno, salvo en la primera ronda, que es una. Toca una carta o una acción y el mapa ilumina lo que puedes hacer. Nada es definitivo hasta que juegas la carta.
first-card = El recibo muestra lo que cuesta y hace esta acción. Toca una carta iluminada para pagarla y confirmar. Solo construir exige una carta concreta; para lo demás, gasta una que no te sirva.
first-build = Para construir, usa la carta de una ciudad en esa ciudad, o la de una industria dentro de tu red. Toca la carta y luego un espacio iluminado. Una loseta solo puntúa si se voltea: construye lo que alguien vaya a gastar o comprar.
first-sell = Las algodoneras, manufacturas y alfarerías se voltean al venderlas a un comerciante conectado, casi siempre con cerveza. Toca Vender y luego la loseta. Con una acción puedes vender varias, así que júntalas antes.
first-links = Un enlace amplía tu red y transporta carbón, cerveza y mercancías para todos. Toca Conectar y una ruta. Puntúa por las losetas volteadas de sus dos extremos, así que une ciudades con mucha industria.
first-loan = Un préstamo da £30 y baja tus ingresos tres niveles. Toca Préstamo entre las acciones. En este juego todos piden prestado, y duele menos mientras tus ingresos son bajos.
first-develop = Desarrollar retira una o dos losetas de tu tablero, a un hierro cada una, para llegar a otras mejores. Toca Desarrollar y luego una pila. Las de nivel 2 o más sobreviven a la Era de los Canales y puntúan dos veces.
first-scout = Explorar cambia tres cartas por un comodín de ciudad y otro de industria. Toca Explorar y luego las cartas que descartas. Cuesta una acción: úsalo solo si tu mano no te deja construir nada bueno.
first-cubes = Hay más de una loseta que puede dar este cubo, y todas son gratis. Toca aquella de la que quieras tomarlo. La que se vacía se voltea para su dueño, así que usa las tuyas.
first-beer = Hace falta cerveza: de cualquier cervecería tuya, de una rival conectada o, en una venta, del barril del comerciante. Toca de dónde sale. El barril del comerciante trae además un bono.
first-merchants = Hay más de un comerciante que compra esta loseta. Toca aquel al que quieras vender. Elige uno que conserve su barril: da cerveza gratis y un bono.
first-rails = Por £10 más, otro carbón y una cerveza, esta acción puede tender una segunda vía. Toca una ruta iluminada o quédate con una. En la Era del Ferrocarril las buenas rutas vuelan, así que suele compensar.
first-shortfall = Tus ingresos son negativos y no puedes pagarlos. Toca una loseta tuya para liquidarla por la mitad de su coste. Renuncia a una que no esté volteada.
first-scoring = La era ha terminado: puntúan primero los enlaces y luego las losetas volteadas. Mira el mapa y pulsa el botón para continuar. Tras la Era de los Canales se retiran todos los canales y las losetas de nivel 1.
