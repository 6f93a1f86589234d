## The words of the default narrator and table. A game's own file may replace any of them.

default-task = elegir una jugada
default-actions = Jugadas
default-table = Mesa
default-face-down = Boca abajo
default-empty = sin nada
default-yes = sí
default-no = no
default-score = Puntuación
default-card-count = { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
default-ending = La partida ha terminado.
default-how-to-play = Cómo se juega
default-summary = Un juego que aún no tiene guía.
