## Why a hint is a good move.

because-clears = Así te quitas de encima { $token } en { $station }.
because-carries = Con ese vagón { $staff } se acerca a { $station }, donde hay { $token }.
because-delivers = Lleva al ladrón de ese vagón hacia { $staff }, que puede detenerlo.
because-board = Ese vagón es lo más rápido para que { $staff } se ocupe de { $token } en { $station }.
because-leave = Bajar aquí es lo más rápido para que { $staff } se ocupe de { $token } en { $station }.
because-walk = Ir a pie es lo más rápido para que { $staff } se ocupe de { $token } en { $station }.
because-step = Prepara el camino más rápido para que { $staff } se ocupe de { $token } en { $station }.
because-rush = Aquí el tiempo que se gana compensa el riesgo de una caída.
because-wait = Primero tiene que acabar lo que está en marcha: ahora ningún movimiento adelanta ninguna tarea.
because-no-plan = Ahora ningún movimiento adelanta por sí solo una tarea, y este es el que menos retrasa al equipo.
because-too-late = Casi no queda tiempo, y ningún movimiento puede despejar lo que falta.
because-arrests = Junta a la policía con el ladrón de ese vagón, que queda detenido.

## Each kind of decision, the first time that it comes up.

first-rounds = Una ronda es una carrera por despejar todas las fichas del plano. Nada se mueve hasta que todos digan que están listos. Aprovecha la pausa para acordar quién se ocupa de cada ficha.
first-cars = Cualquiera puede mover cualquier vagón por su línea. Arrástralo a una estación, o tócalo y luego toca la estación. En una estación solo cabe un vagón, así que deja libres los transbordos.
first-tokens = Una ficha se despeja cuando llega en vagón el personal adecuado: operarios para una inundación, policías para un ladrón y cualquiera para un comodín. Las inundaciones y los comodines cortan el paso a los demás vagones: despeja antes los que estorben.
first-board = El personal puede subir a un vagón parado en su estación. Toca «Subir» bajo su tarjeta. Recoge a quien haga falta antes de ir hacia una ficha.
first-leave = El personal puede bajar donde esté parado su vagón. Toca «Bajar» bajo su tarjeta. Déjalo en un transbordo, donde otra línea pueda recogerlo.
first-walking = Desde un andén, el personal puede ir a pie a la estación de al lado. Toca su tarjeta y luego la estación. Tarda cuatro veces más que en vagón, así que hazlo solo si no puede ir ninguno.
first-spills = Un vagón puede correr: tarda la mitad, pero puede provocar una caída, que deja otra ficha que despejar. Toca el vagón para ver el riesgo. Cuanto más vacío, más seguro.
first-wait = No es obligatorio mover: Esperar deja pasar un momento. Suele ser lo mejor cuando otra persona necesita el mismo vagón o la misma estación.
