title = Gang Rush: Breakout

## Table options

option-mode = Game
option-mode-full = The full game
option-mode-learning = Learning game: no shop, one hazard each
option-crane = The crane comes
option-crane-round = At the end of the round
option-crane-turn = At the end of the turn

## Components

car-gunner = Gunner
car-armoured = Ironclad
car-pusher = Bruiser
car-tough = Stuntcar
car-courier = Courier
knack-gunner = Wide fire
knack-armoured = Armour
knack-pusher = Rams unhurt
knack-tough = Crash proof
knack-courier = Paid for speed
ability-gunner = One free shot a turn. May shoot along a neighbouring lane.
ability-armoured = Ignores the first point of damage of each round.
ability-pusher = Unhurt when it rams a car, and takes the money on that car’s space.
ability-tough = Takes no damage from driving into hazards.
ability-courier = Earns $100 for each turn that it ends at 40 mph or more.
face-speed = Speed
face-steer = Steer
face-shot = Shot
face-repair = Repair
face-damage = Damage
tile-container = Container
tile-barrier = Barrier
tile-police = Police
tile-slick = Slick
tile-pothole = Pothole
tile-ramp = Ramp
tile-steering = Tyres
tile-chassis = Chassis
tile-luck = Clover
tile-nitro = Nitro
tile-grip = Gloves
tile-ammo = Ammo
tile-loaded = Trick die
tile-oil = Oil
tile-mechanic = Mechanic
tile-gearbox = Gearbox
tile-plank = Planks
tile-magnet = Magnet
tile-jam = Sabotage
tile-smoke = Smoke
tile-tacks = Tacks
class-gold = Gold: it works for the rest of the race.
class-blue = Blue: keep it, and use it once in a turn of yours.
class-metal = Metal: it works as you buy it.
class-grey = Grey: keep it, and play it on a rival while you drive.
about-container = A car that hits it stays where it is, takes 2 damage and drops to 0 mph, but does not spin. It stops shots.
about-barrier = Driving through removes it, for 1 damage and 10 mph. This turn’s movement is unchanged. A shot removes it.
about-police = Like a barrier, and at the end of each round it does 1 damage to the nearest car within 3 spaces in its lane. Shooting it pays $200.
about-slick = A car slides one space straight on for free, into whatever is there.
about-pothole = It does 1 damage to a car at 40 mph or more, and stays.
about-ramp = Enter it straight on and fly the rest of your move: free with 3 or more left, $100 with 1 or 2. With none, or a blocked landing, you lose $200 and 1 durability. An unused ramp pays $200 at the end.
about-steering = 2 more free steers every turn.
about-chassis = 2 more durability, now and as your maximum.
about-luck = One more reroll every turn.
about-nitro = Move 3 more spaces this turn.
about-grip = 4 more free steers this turn.
about-ammo = 3 free shots this turn.
about-loaded = While rolling, turn one die to any face.
about-oil = Dropped on the empty space behind you, it makes cars slide one space straight on.
about-mechanic = Repairs your car in full.
about-gearbox = Change your speed by up to 20 mph, unless you have spun.
about-plank = You get another ramp.
about-magnet = Take all the money on your space and those next to it.
about-jam = A rival rolls only 3 dice next turn.
about-smoke = A rival has no rerolls next turn.
about-tacks = A rival gets no steers from the dashboard or Tyres next turn.
about-speed = Moves your needle 10 mph up or down. Unused, it sells for $100.
about-steer = A lane change takes 2 steers and 1 movement. Free steers are spent before dice.
about-shot = Hits the first car, barrier or police car ahead in your lane. A car loses 1 durability and drops $100.
about-repair = Restores 1 durability, before any damage that you rolled. Unused, it sells for $100.
about-damage = You lose 1 durability and drop $100. It cannot be sold.
about-dice = Keep any dice and reroll the rest, up to twice. Each die has two steers, and one each of speed, shot, repair and damage.
about-dial = You must move one space for each 10 mph. Free steers: 4 up to 10 mph, 3 at 20, 2 at 30, 1 at 40 and none above.
about-space = Open road.
about-finish = Once a car crosses this line, the round is the last.
about-money = { $cash } for the next car to enter this space.
about-purse = Extra starting money: { $cash }.

## What to do

do-car = choose a car
do-start = choose a start space
do-place = put a hazard on the bridge
do-ready = roll the dice
do-ramp = roll the dice, or lay a ramp first
do-roll = touch the dice to reroll, or use these
do-set = use these dice, or play the Trick die
do-repair = choose how much to repair
do-speed = choose a speed
do-gearbox = choose a speed for next turn
do-drive = { $count ->
        [one] drive 1 space
       *[other] drive { $count } spaces
    }
do-u-turn = turn the car round, or end the turn
do-buy = buy a bonus, or end the turn
do-end = end the turn
do-crane = choose where the crane puts the car down
next-place = Choose a lit space for it.
next-reroll = Touch any other dice to reroll.
next-drive = Touch any lane changes, and then the last space.
next-set = Choose the die to turn.
next-use = Choose a rival, among the seats.
phase-crane = The crane
phase-car = Choosing a car
phase-start = Choosing a start space
phase-place = Placing hazards
phase-ready = Before the roll
phase-roll = Rolling
phase-repair = Repairs
phase-speed = Choosing a speed
phase-gearbox = Changing gear
phase-drive = Driving
action-car = Take the { $car }
action-start = Start in lane { $lane } with { $cash }
action-crane = Put the car down on { $space }
action-place = { $tile } on
action-roll = Roll the dice
action-keep = Use these dice
action-reroll = Reroll: { $faces }
action-set = Turn { $old } into { $new }
action-repair = { $count ->
        [0] Do not repair
       *[other] Repair { $count }
    }
action-speed = { $mph } mph (free steers: { $count })
action-u-turn = Turn round (3 steers)
action-drive = Drive { $route } to { $space }
action-shoot = Shoot: { $target } ({ $space })
action-use = Use { $tile }
action-penalty = Play { $tile } on { $seat }
action-buy = Buy { $tile } for { $cash } and end the turn
action-end = { $count ->
        [0] End turn
        [one] End turn and sell a die: +{ $cash }
       *[other] End turn and sell { $count } dice: +{ $cash }
    }
forecast-free = no cost
forecast-hit = hits a hazard
forecast-collide = rams a car
forecast-river = sends it into the river
forecast-slide = slides
forecast-spin = spins
forecast-finish = crosses the line
forecast-jump-perfect = perfect jump
forecast-jump-good = good jump
forecast-jump-failed = failed jump
forecast-durability = −{ $count } durability
forecast-dice = { $count ->
        [one] uses 1 die
       *[other] uses { $count } dice
    }

## The table

part-bridge = The whole race
part-car = Car
part-road = The bridge
part-tray = This turn
part-dashboard = Dashboard
part-shop = Shop
part-order = Running order
tray-rerolls = Rerolls left
tray-moves = Spaces to move
tray-steers = Steers
tray-shots = Shots
tray-reroll = { $count ->
        [one] Reroll 1 die
       *[other] Reroll { $count } dice
    }
board-round = Round { $number }
board-road = On the road
board-money = Dropped money
board-revealed = To be placed
board-shop = Shop
board-dice = Dice
board-turn = Moves { $moves } · Steers { $steers } · Shots { $shots }
board-waiting = { $seat } has not lined up yet
board-car = { $seat } ({ $car }): { $space }, { $mph } mph, durability { $durability }, { $cash }
board-penalty = suffering { $tile }
board-spun = spun
board-sunk = in the river
board-last = last
stat-cash = Money
stat-speed = Speed
stat-durability = Durability
stat-place = Place
stat-out = Last
stat-bounty = Bounty
stat-sales = Dice sold
stat-ramps = Unused ramps
stat-rest = Other money
stat-total = Total
ending = { $seat } is last and cannot win. The richest of the rest does.

## The log

log-start = { $seat } lines up the { $car } on { $space } with { $cash }.
log-round = Round { $number } begins.
log-place = { $seat } places: { $tile } on { $space }.
log-dice = { $seat } has rolled: { $faces }.
log-repair = { $seat } repairs { $count }.
log-speed = { $seat } goes to { $mph } mph.
log-drive = { $seat } drives on from { $space }.
log-drive-to = { $seat } drives from { $space } to { $space_to }.
log-drive-blocked = { $seat } gets no further than { $space }.
log-damage = { $seat } takes { $count } damage and drops { $cash }.
log-armour = The armour of { $seat } takes a hit.
log-spin = { $seat } spins!
log-u-turn = { $seat } turns the car round.
log-hit = { $seat } hits a hazard: { $tile }.
log-slide = { $seat } slides.
log-collect = { $seat } picks up { $cash }.
log-collide = { $seat } rams { $seat_hit }!
log-pushed = { $seat } is shoved to { $space }.
log-river = { $seat } falls into the river!
log-crane = { $seat } pays { $cash } for the crane, and is back on { $space }.
log-jump-perfect = { $seat } makes a perfect jump!
log-jump-good = { $seat } makes a good jump and pays $100.
log-jump-failed = { $seat } fails the jump, and loses $200 and 1 durability.
log-shoot = { $seat } shoots { $seat_hit }.
log-shoot-barrier = { $seat } shoots away the barrier on { $space }.
log-shoot-police = { $seat } shoots the police car on { $space } and earns $200.
log-police = The police on { $space } shoot { $seat }.
log-use = { $seat } uses { $tile }.
log-penalty = { $seat } plays { $tile } on { $seat_hit }.
log-buy = { $seat } buys { $tile } for { $cash }.
log-sell = { $count ->
        [one] { $seat } sells a die for { $cash }.
       *[other] { $seat } sells { $count } dice for { $cash }.
    }
log-income = { $seat } earns { $cash } as the Courier.
log-finish = { $seat } crosses the line in place { $place }, for { $cash }!

## Refusals

refused-not-now = That belongs to another step. The step now is: { $phase }.
refused-taken = Someone has taken that already.
refused-not-revealed = No such hazard is waiting to be placed.
refused-same-type = A hazard may not touch another of its type.
refused-crane = The crane needs a space next to the one that the car left, with no car or tile on it.
refused-behind = The space must be ahead of the last car.
refused-not-empty = The space must hold no car, tile or money.
refused-no-ramp = You have no ramp left.
refused-no-rerolls = You have no rerolls left.
refused-not-rolled = Your dice do not show that.
refused-not-held = You do not hold that bonus.
refused-no-use = That bonus would do nothing now.
refused-repair = Each repair takes a repair die and a lost point of durability.
refused-speed = You cannot move the needle that far.
refused-spun = Your car has spun, and must turn round first.
refused-not-spun = Your car is facing the right way.
refused-just-spun = You spun this turn, so must wait for the next.
refused-steers = That takes { $needed } steers, and you have { $count }.
refused-must-move = You must use all your movement first: { $count } left.
refused-too-far = That is too far. Movement left: { $count }.
refused-edge = You cannot steer off the bridge.
refused-ramp-side = A ramp can only be entered straight on.
refused-blocked = A route ends at a car, container, ramp, slick or the finish.
refused-no-target = There is nothing that you can hit there.
refused-no-shots = You have no shots left.
refused-no-credit = The shop gives no credit, and dice are sold only afterwards.
refused-not-on-sale = Nothing is on sale at that price.
