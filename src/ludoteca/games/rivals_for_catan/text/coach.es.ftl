## Why a hint is a good move.

aim-road = un camino
aim-settlement = un poblado
aim-city = una ciudad
because-towards = Así puedes construir { $aim } en este turno.
because-points = Da { $count ->
        [one] un punto de victoria
       *[other] { $count } puntos de victoria
    }.
because-road = Un camino abre sitio para tu próximo poblado.
because-settlement = Un poblado trae dos regiones nuevas que producen para ti.
because-city = Una ciudad tiene dos solares más y admite ampliaciones de ciudad.
because-strength-won = Te da la ventaja de fuerza, que vale un punto de victoria.
because-commerce-won = Te da la ventaja comercial, que vale un punto de victoria.
because-strength = Sube tu fuerza a { $count }, frente a { $other }, en la pugna por la ventaja de fuerza.
because-commerce = Sube tu comercio a { $count }, frente a { $other }, en la pugna por la ventaja comercial.
because-skill = Sube tu habilidad a { $count }, frente a { $other }, y las celebraciones premian a quien tiene más.
because-doubles = Duplica lo que producen las regiones vecinas.
because-rate = Te permite cambiar 2 por 1 en vez de 3.
because-progress = Te permite tener una carta más en la mano.
because-pays-back = Su efecto debería devolverte lo que cuesta en las tiradas que quedan.
because-saving = Ahora no compensa comprar nada más: ahorra para { $aim }; { $count ->
        [one] te falta un recurso
       *[other] te faltan { $count } recursos
    }.
because-nearer = Te deja a { $count ->
        [one] un recurso
       *[other] { $count } recursos
    } de construir { $aim }.
because-keeps = Te mantiene a { $count ->
        [one] un recurso
       *[other] { $count } recursos
    } de construir { $aim }.
because-affords = Te deja con todo lo necesario para construir { $aim }.
because-spare = Convierte recursos que se te acumulan en uno que sí puedes usar.
because-stock = Esa región tiene sitio, y su recurso es de los más útiles.
because-pay = Gasta lo que más te sobra y deja sitio a tus regiones para producir.
because-end = Nada de lo que puedes pagar compensa ahora.
because-attack = A { $seat } le cuesta más de lo que la carta vale en tu mano.
because-play = La carta te da más ahora de lo que vale en tu mano, y luego robarás otra.
because-keep-build = De estas cartas, es la que más te daría por lo que cuesta construirla.
because-keep = De estas cartas, es la más útil para tener en la mano.
because-done-arrange = El orden impreso de las regiones es bueno para empezar.
because-done-exchange = Cada una de tus cartas es al menos tan útil como una desconocida.
because-done = Lo que se ofrece no compensa ahora.
because-roll = No compensa jugar ninguna carta antes de esta tirada.
because-brigitta = Ese número te da lo que más necesitas, y bien vale la carta.
because-draw = La carta de arriba es gratis y, por lo que sabes, este mazo es tan bueno como cualquiera.
because-search = Eligiendo entre todo un mazo deberías encontrar una carta que te sirva.
because-bury = Es la carta que menos aporta ahora a tu principado.
because-under = La carta va al fondo, donde solo se encuentra buscando.
because-at = Ese es el mejor sitio, por las regiones vecinas y por los solares que vas a necesitar.
because-regions = Así las regiones nuevas encajan mejor con los edificios vecinos.
because-lose = Es la carta que menos falta le hace a tu principado.
because-target = Es la pérdida que más retrasa a { $seat }.
because-bribe = El oro vale menos que la unidad que perderías.

## Each kind of decision, the first time that it comes up.

first-first-hand = Empiezas con tres cartas de uno de los mazos. Toca cualquier mazo iluminado. Están barajados, así que ninguno es mejor que otro.
first-arrange = Antes de empezar puedes intercambiar tus regiones: toca una y luego otra. Solo importa para los edificios que ayudan a sus vecinas. En una primera partida, sigue sin más.
first-roll = Toca los dados para empezar el turno. Las regiones de ambos con ese número ganan un recurso, y el otro dado trae un evento. En una región caben tres como mucho: gasta antes de que se llene.
first-act = Ahora construye, comercia y juega cartas en el orden que quieras, y luego pulsa Terminar turno. Lo que puedes pagar está iluminado. Al principio, ahorra para un camino y un poblado.
first-settlements = Se crece hacia los lados: primero un camino y, al final, un poblado con dos regiones nuevas. Toca el hueco iluminado en un extremo de tu principado. Cada poblado es un punto y más producción.
first-cities = Por 3 de mineral y 2 de trigo, un poblado pasa a ser ciudad. Toca el poblado. Gana un punto y dos solares más.
first-sites = Los edificios y las unidades van en los solares de encima y debajo de tus poblados. Toca la carta y luego un solar iluminado. Algunos solo ayudan a las regiones vecinas: lee antes de colocar.
first-trading = Puedes cambiar tres de un recurso por otro cualquiera, o dos si tienes su barco. Toca el recurso que quieras dar. Cambia los de las regiones llenas, que ya no pueden producir.
first-actions = Las cartas de acción no cuestan nada y funcionan una vez. Toca una de tu mano para leerla y jugarla. Repones la mano en cada turno, así que no las acumules.
first-pay = Elige de dónde salen los recursos tocando las regiones iluminadas. Paga con las más llenas, para que tengan sitio en la próxima tirada.
first-gain = Ganas un recurso y eliges cuál. Toca la región iluminada que deba recibirlo. Toma lo que le falte a tu próxima construcción.
first-hand = Al acabar el turno tu mano debe estar en su límite: tres cartas, y una más por cada punto de progreso. Toca un mazo para robar, o una carta y luego un mazo para devolverla.
first-exchange = Puedes cambiar una carta. Tócala y luego toca el mazo bajo el que va, o quédate con tu mano. Cambia lo que no vayas a construir en los próximos turnos.
first-search = Ahora elige qué carta te llevas. La de arriba de un mazo es gratis; buscar suele costar dos recursos y te deja escoger. Busca solo si sabes lo que necesitas.
first-attacks = Un ataque o un evento va a llevarse una carta. Toca una de las opciones iluminadas. Protege lo que dé un punto de victoria o una ventaja, y apunta a eso mismo en tu rival.
first-effects = El efecto de una carta necesita que elijas, y la línea bajo la mesa dice qué. Toca uno de los sitios iluminados. Piensa en lo próximo que quieres construir.
