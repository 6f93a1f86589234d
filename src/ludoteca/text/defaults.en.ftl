## The words of the default narrator and table. A game's own file may replace any of them.

default-task = choose a move
default-actions = Moves
default-table = Table
default-face-down = Face down
default-empty = empty
default-yes = yes
default-no = no
default-score = Score
default-card-count = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
default-ending = The game is over.
default-how-to-play = How to play
default-summary = A game with no guide yet.
