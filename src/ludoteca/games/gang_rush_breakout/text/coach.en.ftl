## Why a hint is a good move.

because-place = It lies in the lane of { $seat }, { $count ->
        [one] one space
       *[other] { $count } spaces
    } ahead, where it is hard to avoid.
because-place-aside = There it is out of your own way.
because-place-slick = A slick slides a car onward, so it is better in your lane than in a rival’s.
because-roll = A ramp would not gain you its price this turn, so keep it and roll.
because-ramp = At your speed, a jump from there gains more than keeping the ramp.
because-reroll-damage = { $count ->
        [one] A damage face dents
       *[other] Damage faces dent
    } your car and cannot be sold, so roll again.
because-reroll = The road ahead gives you little use for these dice ({ $faces }), and another roll may bring what it needs.
because-keep = These dice already give you a good move, and a reroll could bring damage.
because-keep-dented = Even with the damage, these dice make the best move that you can expect.
because-set = That face improves your move by more than the tile is worth.
because-repair = Your car is worn enough that the repair is worth more than selling the die.
because-no-spin = Without the repair, this damage would spin your car.
because-no-repair = Your car can take it, and an unused die sells for cash.
because-faster = The road ahead is open enough for { $count } { $count ->
        [one] space
       *[other] spaces
    } a turn, and you keep the speed for later turns.
because-slower = Slowing to { $count } { $count ->
        [one] space
       *[other] spaces
    } gives you a safer route, with { $steers } free { $steers ->
        [one] steer
       *[other] steers
    }.
because-steady = Your present speed suits the road ahead, and the speed dice can be sold.
because-finish = It takes you over the finish line.
because-river = It shoves a rival into the river.
because-cash = It brings in { $cash } on the way.
because-swerve = It steers round the damage that lies straight ahead.
spaces-gained = { $half ->
        [0] { $count ->
            [0] no ground
            [one] a space
           *[other] { $count } spaces
        }
       *[other] { $count ->
            [0] half a space
           *[other] { $count }½ spaces
        }
    }
because-jump = It gains { spaces-gained }, with a jump over whatever is in between.
because-clear = It gains { spaces-gained } without a scratch.
because-least-harm = It gains { spaces-gained }. The car takes a hit, but no other route is better overall.
because-shoot = Shooting it away ({ $tile }) gains you more than selling the die.
because-shoot-car = The shot costs { $seat } more than the die would sell for.
because-crane = Of the free spaces, it best combines ground gained with a clear road ahead.
because-u-turn = You cannot drive on until the car faces forward.
because-buy = The tile ({ $tile }) should gain you more than the { $cash } that it costs.
because-buy-lasting = { $tile } works for the rest of the race, which is long enough to repay { $cash }.
because-sell = Nothing else is worth doing, and { $count ->
        [one] your unused die sells
       *[other] your { $count } unused dice sell
    } for { $cash }.
because-end = Nothing that you could still do or buy is worth its price.
because-use = Using the tile now gains more than keeping it for later.
because-penalty = It sets { $seat } back by more than the tile is worth to keep.

## Each kind of decision, the first time that it comes up.

first-cars = Each car has its own knack. Touch one to read it and choose. They are evenly matched, so take the one that you like.
first-start = Touch a lit space to start there. Some spaces pay more starting cash than others. The richest driver wins, so long as they are not last.
first-placing = Each round the drivers add hazards to the bridge. Touch a hazard, then a lit space. Put it a few spaces ahead of a rival, and out of your own lane.
first-roll = Your turn starts with the dice: touch them to roll. They let you change speed, steer, shoot and repair. Look at the road first, so that you know what you need.
first-dice = Touch the dice that you want to reroll, or use them as they are. Any that you do not use will sell for cash. Damage does not, so reroll it.
first-repair = Each repair die mends one point of your car. Choose how many to use. A car with none left spins, so do not run it too low.
first-speed = Each speed die changes your speed by 10 mph, and every 10 mph is a space that you must drive. Touch a speed on your dial. The faster you go, the fewer free steers you get.
first-spins = Your car has spun, and must turn round before it can drive. That takes three steers, and free ones count. Touch the button to straighten up.
first-driving = Touch a lit space to see the route and what it will cost, then confirm. For another way, or to stop short, touch your car first. Changing lane uses steers. Cash on the road is yours if you drive over it.
first-shooting = You have a shot and something in your sights. Touch the space with the crosshairs to fire. Shooting a hazard before you drive clears your way.
first-shop = You may end your turn by buying a tile. Touch one in the shop to read it. Cash is your score, so buy lasting tiles early and little near the end.
first-selling = Press the button to end your turn. Every die that you have not used is sold, so a thrifty turn earns money too.
first-crane = Another car has taken the space that yours fell from, so the crane puts you down next to it. Touch a lit space. One further on is usually better, if nothing blocks its lane.
first-ramps = Before you roll you may lay a ramp: touch it, then a space. Hit it straight on and you fly the rest of your move. It pays at high speed, with a clear space to land on.
first-bonuses = One of your tiles can be used now. Touch it on your dashboard to read it and play it. Tiles do not count as cash, so use them before the finish.
