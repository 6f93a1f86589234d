title = Dune: Secretos de la Casa
option-story = Historia
our-story = Una historia original, escrita para Ludoteca
result-completed = Capítulo completado
result-truncated = Se reinicia el capítulo
result-lost = Se abandona el capítulo
prompt-over = El capítulo ha terminado.
refused-game-over = El capítulo ha terminado.
go-on = Al siguiente capítulo
try-again = Jugarlo de nuevo
prompt-you = Toca { $task }.

## Components

resource-weapon = arma
resource-spice = especia
resource-water = agua
resource-subterfuge = subterfugio
resource-wild = comodín
resource-experience = experiencia
skill-supply = Suministro
skill-barter = Trueque
skill-caution = Cautela
skill-contacts = Contactos
chapter = { $number ->
        [0] Prólogo
        [one] Capítulo 1
       *[other] Capítulo { $number }
    }: { $title }
kind-intro = { $number ->
        [0] Prólogo
        [one] Capítulo 1
       *[other] Capítulo { $number }
    }
kind-front = Encuentro { $number }, { $place }
kind-back = Reverso del { $number }, { $place }
kind-asset = Prueba { $number }
kind-extra = Te han descubierto
kind-ending = Final
price-free = gratis
price-draw = se saca una ficha: 2 de cada 5 son consecuencias
price-resource = cuesta 1 de { $resource }
advocate = aliado
character-free = Nadie ha elegido a { $character }.
character-advocate = { $character } actúa como aliado.
character-played = { $seat } lleva a { $character }.

## The table

part-reading = La carta abierta
part-recap = La historia hasta ahora
part-file = Todo lo que has leído
part-tracks = Marcadores e informe
part-town = La ciudad
part-crew = Los personajes
part-case = El tablón del caso
part-pool = La reserva
part-options = Tus opciones
proposed-by = Con el apoyo de { $names }
lead-price = Gasta 1 de tiempo.
lead-price-resource = Gasta 1 de tiempo y 1 de { $resource }.
flip-price = Darle la vuelta: { $price }.
report-warning = No podrás abrir más pistas en este capítulo.
reset-warning = Se pierde todo el progreso posterior.
track-time = Tiempo
track-consequences = Consecuencias y experiencia (★) que gana el grupo
recap = La historia hasta ahora
so-far = Hecho hasta ahora: { $names }. Tiempo restante: { $count }.
search = Busca un nombre o una palabra
goal-main = Objetivo: { $goal }
goal-side = Además: { $goal }
where-next = ¿Y ahora? Queda tiempo para { $count ->
        [one] un encuentro
       *[other] { $count } encuentros
    }.
new = nueva
now-or-never = ¿Das la vuelta a la carta? Es ahora o nunca.
drew-a-consequence = Has sacado una consecuencia. ¿Usas Cautela?
event-safe = Se saca una ficha: a salvo.
event-consequence = Una consecuencia.
event-caution = Cautela devuelve una consecuencia.
report = Informe de situación
question = Informe: pregunta { $number } de { $count }
verdict = Lo que pasó en realidad
right = Acertaste
wrong = Te equivocaste
proposal = Tu propuesta, que cambiará la historia
debrief = Antes del siguiente capítulo
reset = Reiniciar un capítulo
no-leads = Ahora mismo ninguna pista lleva aquí.
row-encounters = Encuentros abiertos
row-answers = Respuestas acertadas
row-experience = Experiencia ganada
text-tracks = Tiempo { $time }. Consecuencias { $count } de { $last }.
text-pool = Reserva: { $names }. Experiencia { $count }.
about-cast = Elige un personaje para toda la campaña; en solitario, los que quieras. Cada uno aporta 1 de su recurso a la reserva y puede convertir en él otros dos cualesquiera. Los que sobren son aliados, que aportan 2 y nada más.
about-debrief = El grupo tiene { $count } de experiencia. Gástala en habilidades o guárdala, y cierra el capítulo.
about-supply = 1 más de su recurso al empezar cada capítulo.
about-barter = Una vez por capítulo, su cambio solo pide un recurso.
about-caution = Una vez por capítulo, se devuelve una consecuencia y se saca otra ficha.
about-contacts = 1 comodín al empezar cada capítulo.
about-wild = Un comodín paga cualquier recurso. Solo se gasta si no tienes el que se pide.
about-experience = Se gana al final de cada capítulo y compra habilidades.
about-resource = Algunas pistas y reversos cuestan esto. Si alguien lleva a { $character }, se pueden cambiar por él otros dos recursos.
about-lead = Abrirla cuesta 1 de tiempo.
about-time-left = Tiempo restante: { $count }
about-time = Cada encuentro gasta 1. Siempre hay más pistas que tiempo, y al llegar a 0 se hace el informe.
about-consequences = Consecuencias: { $count }, que dejan { $amount } de experiencia
about-draws = De las cinco fichas, dos son consecuencias. La última casilla trae una escena extra, y el capítulo continúa.
about-report = Llega al agotarse el tiempo, o antes si quieres. Después ya no podrás abrir nada más en este capítulo.
about-reset = Todo vuelve a como estaba al empezar ese capítulo. Se pierde todo el progreso posterior.

## Prompts

task-cast = elegir personaje
task-leads = elegir una pista
task-flip = decidir si se da la vuelta a la carta
task-caution = decidir si se saca otra ficha
task-questions = responder a la pregunta del informe
task-proposals = hacer la propuesta del informe
task-debrief = comprar habilidades o cerrar el capítulo
task-agree = responder a { $seat }, que propone «{ $proposal }»
task-settle = zanjar la disputa eligiendo por todos
do-take = Llevar a { $character }
do-choose = Elegir esto
do-propose = Proponer esto
do-begin = Empezar
do-agree = De acuerdo
do-dispute = No estoy de acuerdo
do-wait = Que elijan otros
do-exchange = Cambiar { $first } y { $last } por { $resource }
about-giving = Un cambio pide dos recursos, que pueden ser iguales. Un trueque pide uno.
give-for = Toca cada recurso que das por { $resource }.
do-barter = Trocar { $first } por { $resource }
do-leave = Dejarlo estar
do-redraw = Devolverla y sacar otra
do-accept = Aceptar la consecuencia
do-report = Parar aquí y hacer el informe
do-learn = { $character } aprende { $skill }, por { $count } de experiencia
do-close = Cerrar el capítulo
do-reset = Volver al principio de { $title }

## The log

log-take = { $seat } lleva a { $character }.
log-read = { $card }.
log-pay = El grupo paga 1 de { $resource }.
log-gain = El grupo gana 1 de { $resource }.
log-lose = El grupo pierde 1 de { $resource }.
log-exchange = El grupo cambia { $resource_first } y { $resource_last } por { $resource }.
log-barter = El grupo trueca { $resource_first } por { $resource }.
log-unflipped = El reverso de la carta queda sin leer.
log-safe = Se saca una ficha: a salvo.
log-consequence = Una consecuencia: el marcador está en { $count }.
log-caution = Cautela devuelve una consecuencia.
log-deliberation = Queda poco tiempo. Es hora de hablar de lo que se sabe y de lo que falta.
log-dispute = { $seat } no está de acuerdo, así que decide { $seat_arbiter }.
log-report = Es hora del informe de situación.
log-verdict = Respuestas acertadas: { $count }.
log-experience = El grupo gana { $count } de experiencia.
log-learn = { $character } aprende { $skill }.
log-reset = Se reinicia el capítulo.

## Refusals

refused-not-now = Ahora no. Toca { $task }.
refused-yours-to-decide = No hay a quién consultar: esta decisión es tuya.
refused-cannot-agree = Nadie ha propuesto nada.
refused-cannot-dispute = Haz antes tu propia propuesta.
refused-cannot-wait = Los demás te están esperando.
refused-just-agree = Eso ya se ha propuesto: basta con aceptar.
refused-had-your-say = Ya has hecho tu propuesta. Ahora acepta la otra o recházala.
refused-cannot-pay = Cuesta 1 de { $resource }, y en la reserva no hay, ni tampoco comodines.
refused-read-already = Ese encuentro ya está resuelto. Puedes releerlo gratis.
refused-no-such-lead = No tienes ninguna pista con ese número.
refused-advocate = { $character } actúa como aliado, y los aliados no hacen cambios ni tienen habilidades.
refused-too-few = En la reserva no hay bastante para ese cambio.
refused-no-barter = Hace falta tener Trueque sin usar.
refused-story-over = La historia ha terminado y las habilidades ya no sirven.
refused-learned = Esa habilidad ya está aprendida.
refused-inexperienced = Cuesta { $count } de experiencia, y el grupo tiene { $amount }.
refused-taken = Ese personaje ya está elegido.
refused-choose-first = Antes cada uno necesita un personaje.
refused-not-played = Aún no has llegado a ese capítulo.
refused-no-such-option = Esa no es una de las opciones.
