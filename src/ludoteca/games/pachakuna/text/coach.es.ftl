## Why a hint is a good move.

because-opens = Abre a la llama { $llama } un camino hasta { $village }.
because-shortens = Deja a la llama { $llama } a { $count ->
        [one] un giro
       *[other] { $count } giros
    } de tener camino hasta { $village }.
because-crowded = Después, solo otra llama se interpone entre la llama { $llama } y { $village }.
because-makes-for = Así la llama { $llama } queda mejor situada para ir hacia { $village }.
because-blocks = Estorba a { $seat }, cuya llama va hacia { $village }.
because-harmless = No estropea el camino de la llama { $llama } hacia { $village }, que es tu mejor viaje.
because-heads = Desde ahí, a la llama { $llama } { $count ->
        [one] le basta un giro
       *[other] le faltan { $count } giros
    } para llegar a { $village }.
because-poised = Desde ahí la llama { $llama } tiene camino abierto hasta { $village } para el próximo turno.
because-new-colour = La aldea paga { $count } por tu carga de { $dye }, un color que aún falta en tu marcador.
because-earns = La aldea paga { $count } por tu carga de { $dye }, para gastar en giros y llamas, y cargas { $dye_new }.
because-swap = La aldea no paga por el { $dye }, pero allí cargas { $dye_new } y su demanda cambia.
because-score = Anotas en tu marcador el color número { $count } de los 7 que necesitas.
because-pay = Ese color no te hace falta para el marcador.
because-buy = Otra llama lleva otra carga, y aún te faltan colores suficientes para que compense.
because-end = En este turno ya nada compensa lo que cuesta.

## Each kind of decision, the first time that it comes up.

first-rotating = Cada turno empieza girando una loseta, para unir el terreno por el que andan tus llamas. Toca una loseta iluminada. Tu roca la protege luego de tu rival durante un turno.
first-facing = Toca una de las seis orientaciones para probarla en el tablero, y confirma. Busca la que te abra camino a una aldea sin abrírselo a tu rival.
first-moving = Una llama anda cuanto quieras por su terreno. Tócala y luego toca una casilla o una aldea iluminada. Si no llegas a ninguna aldea, párate junto a la loseta que piensas girar después.
first-trading = Una llama que entra en una aldea cambia su carga por el color de esa aldea, salvo que ya lo lleve. La aldea paga 2 o 1 por los dos colores que muestra, y nada por los demás. Entrega los colores que falten en tu marcador.
first-scoring = Tienes un color que aún no está en tu marcador. Tócalo en tu reserva para anotarlo. Gana quien anote antes los siete, así que casi nunca conviene esperar.
first-paying = Los giros adicionales y las llamas nuevas se pagan con tu reserva. Toca los recursos que quieras gastar. Usa los colores que ya hayas anotado.
first-buying = Con una llama en una aldea puedes comprar otra allí. Toca Comprar. Compensa más al principio, cuando te faltan muchos colores.
first-end = Tus llamas ya han hecho lo obligatorio, así que puedes pulsar Terminar turno. Anota antes cualquier color nuevo.
