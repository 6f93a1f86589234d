## Why a hint is a good move.

because-opens = It opens a way for llama { $llama } to { $village }.
because-shortens = After it, llama { $llama } needs only { $count ->
        [one] one more tile
       *[other] { $count } more tiles
    } turned to reach { $village }.
because-crowded = After it, only another llama stands between llama { $llama } and { $village }.
because-makes-for = Llama { $llama } is then best placed to head for { $village }.
because-blocks = It gets in the way of { $seat }, whose llama is heading for { $village }.
because-harmless = It does nothing to spoil the way of llama { $llama } to { $village }, which is your best trip.
because-heads = From there llama { $llama } needs { $count ->
        [one] just one tile
       *[other] { $count } tiles
    } turned to reach { $village }.
because-poised = From there llama { $llama } has an open way to { $village } for next turn.
because-new-colour = The village pays { $count } for your { $dye } cargo, a colour that your track still needs.
because-earns = The village pays { $count } for your { $dye } cargo, to spend on rotations and llamas, and you load { $dye_new }.
because-swap = The village pays nothing for { $dye }, but you load { $dye_new } there and its demand changes.
because-score = It puts colour { $count } of the 7 that you need on your track.
because-pay = You have no need of that colour for your track.
because-buy = Another llama carries a second cargo, and you still have enough colours to find for that to pay.
because-end = Nothing else this turn is worth what it would cost.

## Each kind of decision, the first time that it comes up.

first-rotating = Each turn starts by turning one tile, to join up the terrain that your llamas walk on. Touch a lit tile. Your rock then guards it from your rival for a turn.
first-facing = Touch one of the six facings to try it on the board, and then confirm. Look for the facing that opens a way to a village for you, and not for your rival.
first-moving = A llama walks as far as you like along its own terrain. Touch it, then a lit hex or village. If no village is in reach, stop beside the tile that you mean to turn next.
first-trading = A llama that enters a village trades its cargo for that village’s colour, unless it already carries it. The village pays 2 or 1 for the two colours that it shows, and nothing for others. Deliver colours that your track still lacks.
first-scoring = You hold a colour that is not yet on your track. Touch it in your supply to score it. The first to score all seven wins, so there is seldom a reason to wait.
first-paying = Extra rotations and new llamas are paid for from your supply. Touch the resources to spend. Use colours that you have already scored.
first-buying = With a llama in a village you can buy another there. Touch Buy. It pays best early, while you have many colours to find.
first-end = Your llamas have done what they must, so you can press End turn. Score any new colour first.
