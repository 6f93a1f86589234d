## Why a hint is a good move.

because-points = The tiles that it flips secure { $count } more { $count ->
        [one] point
       *[other] points
    }, links included.
because-link-points = It secures { $count } { $count ->
        [one] point
       *[other] points
    }, from the places that it joins and any tile that it flips.
because-second-rail = Lay a second rail, { $route }, in the same action.
because-more-sales = Sell { $count } tiles in this one action.
because-link = It claims a route that will score for whatever is built and flipped at its ends.
because-income = It raises your income to level { $amount }.
because-loan = With £{ $amount } you can do little, and £30 more pays for your next actions.
because-profit = It leaves you £{ $amount } richer than before.
because-goods = Once sold, the tile scores { $count } { $count ->
        [one] point
       *[other] points
    } and raises your income.
because-goods-twice = Once sold, the tile scores { $count } { $count ->
        [one] point
       *[other] points
    }, and it stays to score again in the Rail Era.
because-stock = When its stock has been used, by anyone, the tile flips for { $count } { $count ->
        [one] point
       *[other] points
    } and more income.
because-stock-twice = When its stock has been used, the tile flips for { $count } { $count ->
        [one] point
       *[other] points
    }, and it stays to score again in the Rail Era.
because-second-develop = Develop a second tile, the { $tile }, in the same action.
because-uncovers = Developing skips weaker tiles: next on that stack comes the { $tile }, worth { $count } { $count ->
        [one] point
       *[other] points
    }.
because-to-market = It brings your unsold goods nearer to a merchant who buys them.
because-network = It extends your network to { $count } places, opening more sites and routes.
because-source-own = Using your own stock brings your tile nearer to flipping.
because-source-rival = That rival’s tile is the furthest from flipping, so it is the one that you help least.
because-source-merchant = The merchant’s barrel comes with a bonus.
because-to = That merchant makes the sale worth most, counting its barrel and bonus.
because-no-second-rail = No second rail is worth the extra £10, coal and beer.
because-no-second-develop = A second tile is not worth another iron.
because-no-another-sale = Your other goods, and the beer, are better kept for later.
because-card = Of the cards that can pay for this, it is the one that you are least likely to build with.
because-remove = That tile gives up the fewest points for the money that it raises.
because-pass = Nothing that you can do now is worth what it would cost.
because-scout = Your cards offer little to build, and two wild cards will let you build where you like.
because-link-coming = The { $route } link gains { $count } { $count ->
        [one] point
       *[other] points
    } when the tiles at its ends flip.

## Each kind of decision, the first time that it comes up.

first-turn = Every action costs one card, and you have two actions a turn, but only one in the first round. Touch a card or an action, and the map lights up with what you can do. Nothing is final until you play the card.
first-card = The receipt shows what this action costs and does. Touch a lit card to pay for it and confirm. Only building needs a particular card, so otherwise spend one that you cannot use.
first-build = To build, use a town’s card for that town, or an industry’s card within your network. Touch the card, then a lit slot. A tile scores only once it flips, so build what someone will use or buy.
first-sell = Cotton, manufactured goods and pottery flip when you sell them to a connected merchant, usually with beer. Touch Sell and then the tile. One action can sell several tiles, so gather them first.
first-links = A link extends your network and carries coal, beer and goods for everyone. Touch Network, then a route. It scores for the flipped tiles at both ends, so join busy towns.
first-loan = A loan gives £30 and lowers your income by three levels. Touch Loan among the actions. Everyone borrows in this game, and it hurts least while your income is low.
first-develop = Developing removes one or two tiles from your mat, for an iron each, to reach better ones. Touch Develop and then a stack. Tiles of level 2 and up survive the Canal Era and score twice.
first-scout = Scouting swaps three cards for a wild town and a wild industry. Touch Scout and then the cards to give up. It costs an action, so use it only when your hand lets you build nothing good.
first-cubes = More than one tile can supply this cube, and all are free. Touch the one to take it from. An emptied tile flips for its owner, so prefer your own.
first-beer = This needs beer: from any brewery of yours, a connected rival’s, or for a sale the merchant’s barrel. Touch the source. A merchant’s barrel also brings a bonus.
first-merchants = More than one merchant will buy this tile. Touch the one to sell to. Choose one that still has its barrel, for free beer and a bonus.
first-rails = For £10 more, another coal and a beer, this action can lay a second rail. Touch a lit route, or stop at one. Good routes go fast in the Rail Era, so it is often worth it.
first-shortfall = Your income is negative and you cannot pay it. Touch one of your tiles to sell it off for half its cost. Give up one that has not flipped.
first-scoring = The era is over: links score first, and then flipped tiles. Look over the map and press the button to go on. After the Canal Era, all canals and level 1 tiles leave the board.
