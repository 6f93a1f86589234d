## Why a hint is a good move.

because-it-is-blind = El entrenador no sabe leer, así que esto es cosa tuya. Guíate por lo que has leído, donde puedes buscar.
because-agree = Estar de acuerdo hace avanzar la historia, pero discrepa si has leído algo que apunte a otra parte.
because-free-lead = Es la pista más reciente de las que solo cuestan tiempo.
because-fresh-lead = Tiene un precio, pero es de tus pistas más recientes.
because-time = Te queda tiempo para { $count ->
        [one] un encuentro más
       *[other] { $count } encuentros más
    }, así que prefiere cualquier pista que tenga que ver con tu objetivo.
because-flip = El reverso de una carta cuenta más cosas y no gasta tiempo, y luego no podrás volver a él.
because-leave = Ahora mismo no puedes pagar el reverso de esta carta.
because-redraw = Sacar otra ficha puede ahorrarte la consecuencia, que costaría experiencia.
because-accept = Aceptar te deja la habilidad para más tarde.
because-exchange = Te da un recurso que te falta.
because-report = Ahora mismo no queda ninguna pista que puedas abrir.
because-learn = Una habilidad ayuda en todos los capítulos que vienen, y la experiencia no sirve para otra cosa.
because-close = No queda ninguna habilidad que puedas pagar.
because-take = Vale cualquier personaje: todos leen la misma historia.
because-begin = Todos tienen personaje, y los demás acompañan al grupo como aliados.
part-paths = Los caminos que seguiste
paths-opened = Encuentros, en el orden en que se abrieron
paths-thread = Qué llevó a qué
paths-untaken = Pistas que no seguiste
paths-flipped = con su reverso
paths-found = Hallazgo: { $title }
because-reset = La historia ha terminado, y volver a un capítulo te deja probar otros caminos.

## Each kind of decision, the first time that it comes up.

first-characters = Toca un personaje para llevarlo, y empieza cuando todos tengan uno. Cada uno aporta un recurso distinto a la reserva del grupo. Todos leen la misma historia, así que elige con libertad.
first-together = Cada decisión es del grupo: alguien propone y los demás responden. Pulsa un botón para decir si estás de acuerdo o no. También puedes proponer otra cosa, y si no hay acuerdo decide una sola persona por todos.
first-encounters = Cada pista abre un encuentro que leer y gasta un paso del tiempo del grupo. Toca una pista bajo la página para ver su precio. No podrás seguirlas todas, así que ten presente el objetivo.
first-flips = Esta carta tiene más en el reverso, casi siempre a cambio de algo. Elige entre darle la vuelta o dejarlo estar. No gasta tiempo, y la ocasión no se repetirá.
first-caution = Has sacado una consecuencia, pero una habilidad permite devolverla y sacar otra ficha. Elige una de las dos cosas. Cada consecuencia cuesta experiencia al final del capítulo.
first-questions = El informe pregunta qué has averiguado. Toca la respuesta que creas cierta. Todo lo que has leído sigue a mano, y se puede buscar en ello.
first-proposals = Ahora aconsejas qué debe hacerse. Toca la opción que prefieras. No hay respuesta correcta, pero los próximos capítulos la tendrán en cuenta.
first-skills = La experiencia compra habilidades que duran toda la campaña. Toca una para aprenderla, o cierra el capítulo. Lo que no gastes se conserva.
first-time = Cuando se acaba el tiempo, el capítulo termina con un informe. Para parar antes, abre la pestaña de la paloma. El tiempo que sobra no da nada, así que sigue leyendo mientras puedas.
first-exchanges = Puedes cambiar recursos de la reserva por uno que te falte. Toca el recurso que quieras y luego los que vayas a dar. Se sale perdiendo, así que espera a que una pista lo pida.
first-reset = Puedes volver al principio de un capítulo y jugarlo de nuevo. El reinicio está en la pestaña de la paloma. Todo lo ocurrido desde entonces se deshace, así que acuérdalo con el grupo antes.
