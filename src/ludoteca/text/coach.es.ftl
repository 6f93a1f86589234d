## Why a hint is a good move.

because-it-is-only = Es tu única jugada.
because-it-is-even = Estas jugadas son casi iguales.
because-it-is-best = No hay un motivo concreto, pero las demás jugadas son algo peores.
because-it-is-blind = Esto lo decides tú: depende de la historia, y el entrenador no ha leído lo que viene.
because-wins-now = Así ganas la partida en este turno.
because-wins-soon = Lleva a la victoria, y el entrenador no ve cómo impedirlo.
because-staves-off = Te mantiene en la partida: con muchas otras jugadas pierdes en pocos turnos.
because-played-out = Otra jugada parece algo mejor, pero esta dio mejor resultado en las simulaciones del entrenador.
because-simulations = Ganó cerca del { $percent } % de las partidas simuladas.
