title = Brass: Birmingham
seat-0 = Red
seat-1 = Yellow
seat-2 = Purple
seat-3 = Teal
option-eras = Game
option-eras-both = Canals and railways
option-eras-canal = Introductory: canals only

## Components

industry-cotton = cotton mill
industry-manufacturer = manufacturer
industry-pottery = pottery
industry-coal = coal mine
industry-iron = iron works
industry-brewery = brewery
goods-cotton = cotton
goods-manufacturer = manufactured goods
goods-pottery = pottery
goods-anything = cotton, manufactured goods and pottery
resource-coal = coal
resource-iron = iron
resource-beer = beer
cubes-coal = { $count } coal
cubes-iron = { $count } iron
cubes-beer = { $count } beer
card-mill = Cotton mill or manufacturer
card-pottery = Pottery
card-coal = Coal mine
card-iron = Iron works
card-brewery = Brewery
card-wild-location = Wild location
card-wild-industry = Wild industry
face-mill = Cotton/goods
face-pottery = Pottery
face-coal = Coal mine
face-iron = Iron works
face-brewery = Brewery
face-wild-location = Any town
face-wild-industry = Any industry
farm = Farm
location-northfarm = North Farm
location-southfarm = South Farm
market-coal = Coal market
market-iron = Iron market
era-canal = Canal Era
era-rail = Rail Era
round = Round { $number } of { $count }
round-short = Round { $number }/{ $count }
the-deck = Deck
the-market = market
the-markets = The markets
deck = { $count ->
        [one] 1 card in the deck
       *[other] { $count } cards in the deck
    }
stack-empty = No tiles are left.
stack-top = Next on the mat: { $tile }
tile-cost = { $tile }: costs { $cost }.
tile-goods = { $count ->
        [0] Sells without beer.
        [one] Sells for 1 beer.
       *[other] Sells for { $count } beer.
    }
tile-stock-coal = Comes with { $count } coal.
tile-stock-iron = Comes with { $count } iron.
tile-stock-beer = Comes with 1 beer in the Canal Era, or 2 in the Rail Era.
tile-flipped = Flipped: { $count } VP, income +{ $amount }, and { $links } for each link beside it.
tile-canal-only = Canal Era only.
tile-rail-only = Rail Era only.
tile-must-be-built = It cannot be developed.
slot-empty = { $location }: room for { $count ->
        [one] { $first }
       *[other] { $first } or { $last }
    }.
slot-stocked = { $location }: { $seat }’s { $tile }, with { $cubes }.
slot-unsold = { $location }: { $seat }’s { $tile }, not yet sold.
slot-flipped = { $location }: { $seat }’s { $tile }, flipped.
route-free = { $route }: free. A link here would now score { $count }.
route-built = { $route }: { $seat }’s link, now worth { $count }.
space-closed = { $location }: no merchant with this many players.
space-blank = { $location }: a merchant who buys nothing.
space-buyer = { $location } buys { $goods }. { $count ->
        [one] It has its barrel.
       *[other] Its barrel is gone.
    }
market-state = { $market }: { $count } in stock, and the next costs £{ $amount }.

## The table

part-map = The Midlands
part-era = The era, the deck and prices
part-hand = Your cards
part-actions = Actions
part-receipt = What this action costs and does
part-tally = The era’s scoring
part-mat = Player mat
part-players = Turn order
part-lenses = Overlays for the map
action-build = Build
action-link = Network
action-develop = Develop
action-sell = Sell
action-loan = Loan
action-scout = Scout
action-pass = Pass
actions-left = { $count ->
        [one] 1 action
       *[other] { $count } actions
    }
lens-network = My network
lens-their-network = Their network
lens-connected = Connected
lens-score = Score now
caption-network = Your tiles and links: where industry cards build and new links start.
caption-no-network = Nothing on the map yet, so the first tile or link may go anywhere.
caption-connected = Anyone’s links carry coal, beer and goods. Touch a town’s name.
caption-score = What each link and flipped tile would score if the era ended now.
column-spent = spent
column-now = VP if the era ended
stat-money = Money
stat-income = Income
stat-vp = Victory points
bill-build = { $tile } in { $slot }
bill-overbuilt = Replaces { $seat }’s { $tile }
bill-canal = Canal { $route }
bill-rail = Rail { $route }
bill-develop = { $tile } leaves the mat
bill-sell = { $tile } in { $slot }, to { $space }
bill-take = { $resource } from { $seat } in { $slot }
bill-buy-coal = Coal from the market
bill-buy-iron = Iron from the market
bill-market = { $count } { $resource } to the market
bill-flip = { $seat }’s { $tile } flips: income +{ $amount }
bill-bonus-vp = { $space }’s barrel: { $amount } VP
bill-bonus-money = { $space }’s barrel
bill-bonus-income = { $space }’s barrel: income +{ $amount }
bill-bonus-develop = { $space }’s barrel: a free develop
bill-loan = Loan: income falls to level { $amount }
bill-scout = Three cards for two wilds
bill-pass = Pass
tally-canal = Canal Era
tally-merchants = Merchants
tally-debts = Unpaid debts
tally-links = Links
tally-tiles = Flipped tiles
tally-money = Money left
tally-income = Income level
tally-high-tiles = Level 2 and up
tally-how-links-scored = Each link scores 1 for every gold link symbol in the places that it touches. Those symbols are on flipped tiles, whoever owns them, and each merchant’s town has 2.
tally-how-tiles-scored = The canals are gone. Each flipped tile now scores the number in its black hexagon. Next, level 1 tiles leave the map. Higher ones stay, and score again after the Rail Era.
tally-how-over = Links scored for the gold symbols at their ends, and flipped tiles for their black hexagons. Tiles that never flipped scored nothing.
tally-total = Total
row-canal-links = Canals
row-canal-tiles = Tiles, Canal Era
row-rail-links = Railways
row-rail-tiles = Tiles, Rail Era
row-merchants = Merchants’ bonuses
row-money = Money left
row-income = Income level
row-high-tiles = Tiles of level 2 or more, again
row-debts = Unpaid debts
row-space = Income marker’s space
ending-points = The most victory points win.
ending-income = The points are level, so the income marker further along the track wins.
ending-money = Points and income markers are level, so money decides.
ending-shared = Points, income markers and money are all level.
text-player = { $seat }: £{ $money } (£{ $spent } spent), income { $amount }, { $count } VP ({ $now } if the era ended now).
text-hand = Your cards: { $names }.

## Pieces opened large

about-build = Put the top tile of one of your stacks on the map, with a card for that town, or a card for that industry within your network.
about-link = Build beside your network: a canal for £3, a rail for £5 and coal, or two rails for £15, two coal and a beer.
about-develop = Remove one or two tiles from the tops of your stacks, for 1 iron each, to reach better ones.
about-sell = Flip as many of your cotton mills, manufacturers and potteries as you can connect to a buyer and supply with beer.
about-loan = Take £30 and drop three income levels. It is never repaid.
about-scout = Discard three cards and take a wild location and a wild industry.
about-pass = Discard a card and do nothing.
about-nothing-to-sell = You have no unsold cotton mill, manufacturer or pottery on the map.
about-route-eras-canal-rail = It takes a canal in the first era and a rail in the second.
about-route-eras-canal = It takes only a canal.
about-route-eras-rail = It takes only a rail.
about-three-ends = This one link also reaches South Farm.
about-bonus-vp = Using a barrel here scores { $amount } VP at once.
about-bonus-money = Using a barrel here pays £{ $amount }.
about-bonus-income = Using a barrel here moves your income up { $amount } spaces.
about-bonus-develop = Using a barrel here develops one tile, without iron.
about-merchant = A connection to here opens the coal market, and each link that ends here scores 2.
about-connected = { $count ->
        [0] No links reach it yet.
        [one] Connected to { $names }.
       *[other] Connected to { $names }.
    }
about-in-network = { $count ->
        [0] It is in nobody’s network.
        [one] In the network of { $names }.
       *[other] In the networks of { $names }.
    }
about-card-town = Builds any industry in this town, in your network or not.
about-card-industry = Builds this industry, anywhere in your network.
about-card-wild-location = Builds any industry in any town, but not on a farm.
about-card-wild-industry = Builds any industry, anywhere in your network.
about-any-card = Like any card, it can pay for any other action.
about-player = { $seat }: £{ $amount } spent this round, and { $count } VP if the era ended now
about-score = { $count } VP so far. If the era ended now, links would add { $links } and tiles { $tiles }.
about-income = Income level { $amount }, on space { $number } of the track.
about-next-level = The next level is { $count ->
        [one] 1 space
       *[other] { $count } spaces
    } away.
about-holdings = Cards in hand: { $count }. Link tiles left: { $links }.
about-wild = Holds: { $card }.
about-discards = Played this era: { $names }.
about-market-coal = You buy here only when no connected mine has coal, and you must be connected to a merchant’s town. Empty, it sells at £8.
about-market-iron = You buy here only when no iron works has iron. No connection is needed. Empty, it sells at £6.
about-era-canal = You may have one tile in each town. When the cards run out, links and flipped tiles score, and then all links and level 1 tiles leave the map.
about-era-rail = You may have any number of tiles in a town. When the cards run out, links and flipped tiles score and the game ends.
about-deck = These cards have not been seen this era. They are in the deck, in other hands or face down.

## Prompts

task-action = choose a card or an action
next-card = Choose a lit slot or action for this card.
next-build = Choose a lit slot to build on.
next-link = Choose a lit route.
next-develop = Choose a tile on your mat.
next-sell = Choose a lit tile to sell.
or-second-rail = Or choose a second rail: £10, coal, beer.
or-second-develop = Or choose a second tile on your mat.
or-another-sale = Or choose another tile to sell.
note-card = Play it to confirm, or choose another card.
note-coal = Coal: { $names }.
note-iron = Iron: { $names }.
note-beer = Beer: { $names }.
task-coal = choose which of the nearest mines gives the coal
task-iron = choose which works gives the iron
task-second-rail = add a rail (£10, coal, beer), or play a card
task-rail-beer = choose a brewery for the second rail’s beer
task-second-develop = develop a second tile, or play a card
task-free-develop = choose a tile to develop for free
task-merchant = choose the merchant to sell to
task-beer = choose where the beer comes from
task-another-sale = sell another tile, or play a card
task-set-aside = choose three cards to discard
task-card = play a card to confirm
task-shortfall = give up a tile to cover the £{ $amount } still owed
task-links-scored = see what each link scored
task-tiles-scored = see what each tile scored; level 1 tiles leave next
do-build = Build { $tile } in { $location } for £{ $amount }
do-overbuild = Overbuild with { $tile } in { $location } for £{ $amount }
do-canal = Dig the canal { $route } for £{ $amount }
do-rail = Lay the rail { $route } for £{ $amount }
do-develop = Develop { $tile }{ $amount ->
        [0] {""}
        [one] {" "}for £1
       *[other] {" "}for £{ $amount }
    }
do-sell = Sell from the { $tile } in { $location }
do-to-merchant = Sell to { $location }, { $count ->
        [one] which has a barrel
       *[other] which has no barrel
    }
do-beer-merchant = Use { $location }’s barrel, for its bonus
do-take = Take { $resource } from { $seat } in { $location }{ $count ->
        [one] , which flips the tile
       *[other] , which has { $count }
    }
do-remove = Give up the { $tile } in { $location } for £{ $amount }
do-loan = Take £30, and drop to income level { $amount }
do-scout = Scout: three cards for two wilds
do-pass = Pass
do-confirm = Play { $card }
do-set-aside = Discard { $card }
do-done-second-rail = One rail only
do-done-second-develop = One tile only
do-done-another-sale = Stop selling
do-done-with = { $done }: play { $card }
do-next = Continue

## The log

source-canal-links = canals
source-rail-links = railways
source-canal-tiles = flipped tiles
source-rail-tiles = flipped tiles
source-money = money
source-income = income
source-high-tiles = tiles of level 2 or more
log-round = { $era }, round { $number }.
log-build = { $seat } builds { $tile } in { $slot } for £{ $amount }.
log-overbuilt = It replaces { $seat }’s { $tile }.
log-canal = { $seat } digs the canal { $route } for £{ $amount }.
log-rail = { $seat } lays the rail { $route } for £{ $amount }.
log-develop = { $seat } develops { $tile }.
log-sell = { $seat } sells from the { $tile } in { $slot } to { $space }.
log-take = 1 { $resource } comes from { $seat } in { $slot }.
log-buy-coal = { $seat } buys coal for £{ $amount }.
log-buy-iron = { $seat } buys iron for £{ $amount }.
log-market = { $seat } sells { $count } { $resource } to the market for £{ $amount }.
log-flip = { $seat }’s { $tile } in { $slot } flips: income +{ $amount }.
log-bonus-vp = { $seat } uses { $space }’s barrel and scores { $amount } VP.
log-bonus-money = { $seat } uses { $space }’s barrel and takes £{ $amount }.
log-bonus-income = { $seat } uses { $space }’s barrel: income +{ $amount }.
log-bonus-develop = { $seat } uses { $space }’s barrel, for a free develop.
log-loan = { $seat } takes a loan of £30 and drops to income level { $amount }.
log-scout = { $seat } scouts, and takes two wilds.
log-pass = { $seat } passes.
log-card = Card: { $card }.
log-income = { $seat } collects £{ $amount }.
log-interest = { $seat } owes £{ $amount }.
log-remove = { $seat } gives up the { $tile } in { $slot } for £{ $amount }.
log-default = { $seat } is £{ $amount } short, { $count ->
        [0] but has no VP to lose
        [one] and loses 1 VP
       *[other] and loses { $count } VP
    }.
log-scoring = The { $era } is scored.
log-score = { $seat } scores { $amount } VP for { $source }.
log-rail-era = Level 1 tiles leave the map, merchants get new barrels, and the cards are dealt again.

## Refusals

refused-not-now = Not now. You must { $task }.
refused-pay-first = Not now. First give up a tile to pay what you owe.
refused-card-last = Choose the action first. You play its card last, to confirm it.
refused-stack-empty = You have no { $industry } left on your mat.
refused-canal-era-only = Your next tile is { $tile }, which belongs to the Canal Era. Develop it away first.
refused-rail-era-only = Your next tile is { $tile }, which must wait for the Rail Era.
refused-another-industry = A tile can be overbuilt only by the same industry.
refused-a-rivals-tile = Of a rival’s tiles, only coal mines and iron works can be overbuilt.
refused-not-higher = Your next tile, { $tile }, is not of a higher level than this one.
refused-not-run-out = You can overbuild a rival only when no { $resource } is left on the map or in the market.
refused-one-tile-a-town = You already have a tile in { $slot }, and the Canal Era allows one in each town.
refused-own-slot-first = { $slot } has an empty slot just for a { $industry }. That one must be used first.
refused-outside-network = { $slot } is not in your network, and an industry card builds only there. Rivals’ links do not count.
refused-farm-card = A farm takes only a Brewery card or a wild industry.
refused-no-card = No card: you need { $slot }, or { $card } within your network.
refused-no-coal = No coal: { $slot } is not connected to a mine or a merchant.
refused-too-little-coal = Not enough coal: this needs 2, and { $slot } is connected to only 1 and to no merchant.
refused-too-dear = That costs £{ $amount }{ $bought ->
        [0] {""}
        [one] , with £1 for the market
       *[other] , with £{ $bought } for the market
    }, and you have £{ $money }.
refused-route-taken = { $seat } already has a link here.
refused-no-canal-here = This route takes only a rail.
refused-no-rail-here = This route takes only a canal.
refused-no-link-tiles = All 14 of your link tiles are on the map.
refused-route-outside-network = Neither end of { $route } is in your network. Rivals’ links do not count.
refused-no-coal-for-rail = No coal: { $route } would not be connected to a mine or a merchant.
refused-no-beer-for-rail = No beer: you have none, and { $route } would not be connected to a rival’s brewery.
refused-must-be-built = { $tile } cannot be developed. It leaves your mat only by being built.
refused-not-yours = You have no tile there.
refused-not-goods = Mines, iron works and breweries are not sold. They flip when their last cube or barrel is used.
refused-sold-already = That tile has been sold already.
refused-no-buyer = No buyer: { $slot } is not connected to a merchant who buys { $goods }.
refused-no-beer = No beer: this sale needs { $amount }, and { $count ->
        [0] none
        [one] only 1
       *[other] only { $count }
    } can reach { $slot }.
refused-does-not-buy = Nobody buys { $goods } on that space.
refused-unconnected = { $slot } is not connected to { $space }.
refused-no-barrel-there = That merchant’s barrel is gone, and there is not enough beer without it.
refused-no-merchant-beer = A merchant’s barrel is only for selling. Rails need a brewery’s.
refused-another-merchant = You may use only the barrel of the merchant you are selling to.
refused-barrel-gone = That merchant’s barrel is gone.
refused-none-here = There is no { $resource } there.
refused-nearer-mine = Coal comes from the nearest mine, and { $slot } is fewer links away.
refused-mine-unconnected = The mine in { $slot } is not connected to where the coal is needed.
refused-brewery-unconnected = A rival’s beer needs a connection, and { $slot } has none to where it is needed.
refused-not-in-hand = { $card } is not in your hand.
refused-wrong-card = { $card } does not allow this build.
refused-too-poor-to-borrow = Your income level is { $amount }, and a loan cannot take it below −10.
refused-holding-a-wild = You cannot scout while you hold a wild.
refused-too-few-cards = Scouting takes three cards.
