title = Robin of Locksley
seat-0 = Amber
seat-1 = Teal

## Table options

option-tiles = Fame tiles
option-tiles-day = Day: the easier tasks
option-tiles-mixed = Day and night, shuffled
option-tiles-night = Night: all the hard tasks
option-track = Track
option-track-short = Short: 12 tiles a lap
option-track-standard = Standard: 16 tiles a lap
option-track-long = Long: 20 tiles a lap
option-handicap = Head start
option-handicap-0 = None
option-handicap-1 = 1 extra gold
option-handicap-2 = 2 extra gold
option-handicap_seat = The head start goes to
option-handicap_seat-0 = Amber, who starts
option-handicap_seat-1 = Teal, who plays second

## Components

colour-blue = blue
colour-green = green
colour-white = white
colour-red = red
colour-yellow = yellow
colour-black = black
loot-blue = a blue gem
loot-green = a green goblet
loot-white = a white ring
loot-red = a red key
loot-yellow = a yellow urn
loot-black = a black crown
loot-none = no tile
# Logs written under version 1 of the rules call the black loot "purple".
colour-purple = { colour-black }
loot-purple = { loot-black }

fame-start = The Beginning
task-start = Hold at least one loot tile.
fame-goal = Long Live the King
task-goal = After two laps, pay a ransom of 4 gold and win.
fame-corner = In a corner
task-corner = Your Robin stands on a corner of the grid.
fame-striking = Striking distance
task-striking = The two Robins are one knight’s move apart.
fame-three-colours = Three colours
task-three-colours = Hold loot in three colours or more.
fame-diagonal = Diagonal
task-diagonal = The two Robins touch corner to corner.
fame-three-gold = Three gold
task-three-gold = Hold 3 gold or more. You keep it.
fame-four-alike = Four alike
task-four-alike = Hold a collection of four or more.
fame-one-between = One cell between
task-one-between = The two Robins share a row or a column, with exactly one cell between them.
fame-long-diagonal = Long diagonal
task-long-diagonal = The two Robins share a diagonal, without touching.
fame-forest = Sherwood Forest
task-forest = Hold two tiles or more that are green, blue or black, alike or not.
fame-white = Carriage Robbery
task-white = Hold white loot.
fame-two-colours = Two Houses
task-two-colours = Hold loot in exactly two colours.
fame-blue-green = Blue and green
task-blue-green = Hold both blue and green loot.
fame-white-red = White and red
task-white-red = Hold both white and red loot.
fame-yellow-purple = Yellow and black
task-yellow-purple = Hold both yellow and black loot.
fame-exactly-three = Exactly three
task-exactly-three = Hold a collection of exactly three.
fame-no-sale = Nothing to sell
task-no-sale = Hold no collection of three or more.
fame-sold = Just sold
task-sold = You have sold a collection this turn.
fame-more-loot = More loot
task-more-loot = Hold more loot tiles than your rival.
fame-less-loot = Less loot
task-less-loot = Hold fewer loot tiles than your rival.
fame-two-pairs = Two pairs
task-two-pairs = Hold two collections of two or more.
fame-even = Even loot
task-even = Hold an even number of loot tiles, two at least.
fame-in-line = In line
task-in-line = The two Robins share a row or a column.
fame-centre = In the middle
task-centre = Your Robin stands on one of the nine inner cells.
fame-five-colours = Five colours
task-five-colours = Hold loot in five colours or more.
fame-more-gold = More gold
task-more-gold = Hold more gold than your rival.
fame-no-gold = No gold
task-no-gold = Hold no gold at all.
fame-three-pairs = Three pairs
task-three-pairs = Hold three collections of two or more.

## What the player must do, and the actions in words

do-corner = choose a corner to start from
do-before-jump = jump like a chess knight
do-sell = sell
do-advance = advance
do-end = end the turn
do-refill = choose which gap to fill

action-corner = Start on { $cell }
action-jump = Jump to { $cell } and take { $loot }
action-sell = Sell the { $colour } collection for { $gold } gold
action-step = Advance to “{ $fame }” for free
action-bribe = Pay 1 gold to advance to “{ $fame }”
action-ransom = Pay 4 gold and win
action-end = End turn
action-fill = Fill { $cell }
note-unmet = You do not meet this task.

## The log

log-handicap = { $seat } starts with { $gold } extra gold.
log-corner = { $seat } starts on { $cell } and keeps its tile as 1 gold.
log-jump = { $seat } jumps to { $cell } and takes { $loot }.
log-jump-empty = { $seat } jumps to { $cell }, which is empty.
log-sell = { $seat } sells { $count } { $colour } tiles for { $gold } gold.
log-step = { $seat } meets “{ $fame }” and advances.
log-bribe = { $seat } pays 1 gold to advance to “{ $fame }”.
log-ransom = { $seat } pays the king’s ransom and wins.
log-lapped = { $seat } laps the other Bard and wins.
log-reshuffle = The discards are shuffled into a new draw pile.
log-fill = { $cell } is refilled with { $loot }.

## Refusals

refused-corner-first = The game begins with the choice of one of the four corners.
refused-corners-taken = The Robins are already on the grid.
refused-not-a-gap = Only an empty cell with no Robin on it can be filled.
refused-refill-first = There are too few tiles for every gap: choose one to fill first.
refused-refill-later = Gaps are filled when the turn ends.
refused-jump-first = You must jump before you can end your turn.
refused-too-few = A sale takes three tiles or more, and your { $colour } collection has { $count }.
refused-one-jump = You have already jumped this turn.
refused-rival-there = You cannot land on the other Robin.
refused-stay = Your Robin cannot stay where it is.
refused-not-a-jump = { $cell } is not a knight’s move from { $cell_from }: go two cells one way and one to the side.
refused-ransom-short = The ransom is { $price } gold, and you have { $gold }.
refused-ransom-only = The goal has no task and takes no bribe: it costs 4 gold.
refused-laps-first = Your Bard must finish two laps before you can pay the ransom.
refused-no-gold = A bribe costs 1 gold, and you have none.
refused-task-unmet = You do not meet “{ $fame }”. { $task }

## The table

stat-steps = Bard’s steps
stat-laps = Laps finished
stat-gold = Gold
stat-loot = Loot tiles
part-board = Loot grid and fame track
part-stash = Loot and gold
part-next = The next tile
part-later = The tiles after it
later-title = And after that
next-title = Next for the Bard
next-progress = step { $step } of { $steps }
sell-for = Sell +{ $gold }
way-step = Advance for free
way-bribe = Bribe: 1 gold
way-ransom = Pay the ransom: 4 gold

piece-pile = Draw pile
piece-discards = Discards
piece-robin = { $seat }: Robin
piece-collection = { $seat }: { $colour } collection of { $count }
about-pile = When a turn ends, the top tile fills the cell that the Robin left.
about-discards = Sold and spent tiles wait here. They are shuffled when the draw pile runs out.
about-robin = A Robin jumps once a turn, like a chess knight, and takes the tile that it lands on.
about-loot = Land here and the tile joins your collection of its colour.
about-gap = A Robin may land on an empty cell, but gains nothing.
about-gold = One gold takes the Bard onto a tile whatever its task. The goal costs four.
about-sale = Sold whole, it would bring { $gold } gold. Two of its tiles go to the discards.
about-no-sale = It can be sold once it has three tiles.
about-not-next = This is not your Bard’s next tile: a Bard goes clockwise, one tile at a time.
about-met = { $count ->
        [0] Nobody meets this task now.
        [one] { $names } meets this task now.
       *[other] { $names } meet this task now.
    }

ending-ransom = { $seat } finished two laps and paid the king’s ransom.
ending-lapped = { $seat } gained a whole lap and passed the other Bard.
ending-limit = Neither Bard finished in 200 turns each.

board-piles = Draw pile: { $pile }. Discards: { $discards }.
board-track = Track: { $tiles }.
board-player = { $seat }: Robin on { $cell }; { $gold } gold; loot: { $loot }; Bard at step { $step } of { $steps }. Next task: { $task }
