title = P’achakuna
seat-0 = White
seat-1 = Black

## Table options

option-layout = Landscape
option-layout-fixed = Our balanced layout
option-layout-random = A random one, equal for both sides

## Components

dye-white = white
dye-red = red
dye-orange = orange
dye-yellow = yellow
dye-green = green
dye-blue = blue
dye-purple = purple
dye-neutral = neutral
village-white = the white village
village-red = the red village
village-orange = the orange village
village-yellow = the yellow village
village-green = the green village
village-blue = the blue village
village-purple = the purple village
title-white = White village
title-red = Red village
title-orange = Orange village
title-yellow = Yellow village
title-green = Green village
title-blue = Blue village
title-purple = Purple village
kind-V = Mostly valley
kind-N = Half and half
kind-M = Mostly mountain

## What to do

do-rotate = rotate a tile
do-face = choose which way the tile faces
do-pay = pay { $count } more from the supply
do-move = move a llama
do-trade = choose which llama trades
do-score = score a colour
do-buy = buy a llama
do-end = end the turn

action-lift = Rotate { $cell }
action-lift-paid = Rotate { $cell } for { $price } resources
action-face = Turn it { $degrees }°
action-keep = Leave it as it is
action-walk = Move llama { $llama } to { $cell }
action-move = Move llama { $llama } to { $village }: { $gain }
action-trade = Trade with llama { $llama } in { $village }: { $gain }
action-score = Score { $dye }
action-pay = Pay 1 { $dye }
action-buy = Buy a llama in { $village } for { $price } resources
action-end = End turn
gain = earn { $count } { $dye }
no-gain = earn nothing
no-trade = no trade, as it carries that colour

## The log

log-rotate = { $seat } rotates { $cell }.
log-keep = { $seat } puts a rock on { $cell } without turning it.
log-pay = { $seat } pays { $count } { $dye }.
log-move = { $seat } moves llama { $llama } to { $cell }.
log-arrive = { $seat } brings llama { $llama } to { $village }.
log-rest = { $seat } moves no llama.
log-deliver = { $seat } earns { $count } { $dye } in { $village }, and loads { $dye_new }.
log-swap = { $seat } swaps { $dye } for { $dye_new } in { $village }.
log-demand = Now { $village } pays 2 for { $dye_high } and 1 for { $dye_low }.
log-score = { $seat } scores { $dye }: { $count } of 7.
log-buy = { $seat } buys a llama in { $village }.

## Refusals

refused-put-back-first = First put back the tile that you lifted, or undo to choose another.
refused-lift-first = First choose a tile to rotate.
refused-pay-first = First pay from your supply: { $count } more.
refused-nothing-owed = You have nothing to pay for.
refused-none-held = You have no { $dye } in your supply. A llama’s cargo does not count.
refused-scored = You have already scored { $dye }.
refused-too-poor = That costs { $price } resources, and you have { $count }.
refused-village-fixed = Villages do not rotate.
refused-rotating-over = Tiles are rotated before any llama moves.
refused-llama-on-it = A tile with a llama on it cannot be rotated.
refused-rivals-rock = Your rival’s rock keeps this tile as it is for this turn.
refused-own-rock = You have already chosen this tile this turn.
refused-no-such-llama = You have no llama { $llama }.
refused-moved = That llama cannot move again this turn.
refused-moving-over = Llamas move before any trading or buying.
refused-same-place = A move must end somewhere else.
refused-blocked = Another llama is in the way.
refused-no-way-0 = No unbroken valley leads there without passing through a village.
refused-no-way-1 = No unbroken mountain leads there without passing through a village.
refused-must-move = Llama { $llama } is outside a village, so it must move first.
refused-not-arrived = Only a llama that has just entered a village trades.
refused-own-colour = A llama does not trade in the village whose colour it carries.
refused-trade-first = First trade with each llama that brought another colour to a village.
refused-herd-full = You already have three llamas.
refused-not-in-village = You have no llama in { $village }, so you cannot buy there.

## The table

part-board = The Andes
part-tray = This turn
part-mat = Track and supply
part-rival = Your rival’s track
part-demands = What the villages want
stat-track = Colours scored
stat-missing = Missing
stat-supply = Supply
stat-llamas = Llamas
stat-visits = Villages visited
ending-colours = { $seat } has all seven colours.
ending-limit = After 200 turns each, more colours decide, and then the larger supply.
step-rotate = Rotate
next-lift = Choose another tile to rotate.
next-move = Choose where the llama walks to.
note-reach = Tiles in reach: { $count } for you, { $amount } for your rival.
note-price = It costs { $price } resources.
step-waits = waits
step-llama = Llama { $llama }
step-must = must move
step-may = may move
step-stuck = no way out
step-moved = done
step-trade = must trade
step-buy = Buy
piece-llama = { $seat }: llama { $llama }

## Pieces opened large

about-V = Four edges of valley and two of mountain. Only a white llama can cross it in a straight line.
about-N = Three edges of each. No llama can cross it in a straight line.
about-M = Four edges of mountain and two of valley. Only a black llama can cross it in a straight line.
about-rock = The rock shows that { $seat } chose this tile. It stays until their next turn.
about-llama = { $seat }’s llama { $llama } carries { $dye }.
about-side-0 = It walks any distance through valleys, and stops in the first village.
about-side-1 = It walks any distance over mountains, and stops in the first village.
about-buyer = It would earn { $count } in { $village }.
about-demand = It pays 2 for { $high } and 1 for { $low }.
about-village = Whatever other colour a llama brings, it leaves with { $dye }, and the demand changes.
about-track = Score one dye of each colour to win. A scored dye cannot be spent.
about-dye = Score it if the colour is new, or spend it: 2 resources rotate another tile and 4 buy a llama.
about-neutral = Black starts with this, for moving second. It pays like any dye, but never scores.
about-rotating = Before any llama moves, touch a tile to rotate it. The first is free, and each further one costs 2 resources.
about-buying = After moving and trading, pay any 4 resources for a new llama in a village where you have one. You may have three.
about-turned = Turned { $degrees }°.
about-outlook = { $seat } could reach { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    }; villages: { $villages }.

## The text board

board-key = ** is a village. V, N and M have 2, 3 and 4 mountain edges in a row, clockwise from the edge numbered: 0 is east, 1 south-east, and so on.
board-player = { $seat }. Llamas: { $llamas }. Scored: { $track }. Supply: { $supply }. Rocks: { $rocks }.
board-lifted = The tile on { $cell } is being rotated.
