## Why a hint is a good move.

because-keep = Of the tokens on offer, this one’s power does most for you as things stand.
because-summon = The tokens left in this stack are the likeliest to help you now.
because-decline = This bonus would do you no good just now.
because-token = It earns you an alliance token.
because-again = You get another turn straight away.
because-denies = If you leave it, { $seat } is likely to take it.
because-skills = It adds { $count ->
        [one] a skill
       *[other] { $count } skills
    }, which makes later cards and landmarks cheaper.
because-chains = Its chain symbol makes a card of a later chapter free.
because-races = It gives you { $total } of the 6 races that win the game.
because-regions = It puts you in { $total } of the 7 regions.
because-fortresses = It raises a fortress, which holds its region even with no units there.
because-coins = It brings { $count ->
        [one] a coin
       *[other] { $count } coins
    }, leaving you { $total } to pay for skills that you lack.
because-quest = It moves you { $count ->
        [one] a space
       *[other] { $count } spaces
    } along the Quest of the Ring.
because-units = It adds { $count ->
        [one] a unit
       *[other] { $count } units
    } to your army on the map.
because-landmarks = You can then afford { $total ->
        [one] a landmark
       *[other] { $total } of the landmarks
    }.
because-rival-skills = It takes { $count ->
        [one] a skill
       *[other] { $count } skills
    } from { $seat }, whose cards will cost more.
because-rival-regions = It cuts { $seat } back to { $total ->
        [one] one region
       *[other] { $total } regions
    }.
because-rival-fortresses = It pulls down a fortress of { $seat }.
because-rival-coins = It costs { $seat } { $count ->
        [one] a coin
       *[other] { $count } coins
    }.
because-rival-units = It removes { $count ->
        [one] an enemy unit
       *[other] { $count } enemy units
    }.
because-holds = Your units are best where they stand: moving on would gain no region.
because-regroups = No region can be won just now, and this readies your units for the next fight.

## Each kind of decision, the first time that it comes up.

first-turn = On your turn you take one uncovered card, to play it or to discard it for coins. Touch a lit card to see both choices. Mind which cards you uncover for your rival.
first-costs = A card may ask for skills, and each one that you lack costs a coin. Touch a card to see its price for you. Grey cards give skills for the whole game, so they are best early.
first-coins = Any uncovered card can be discarded for 1, 2 or 3 coins, by chapter. Touch it and choose Discard. It is also the way to deny your rival a card that you cannot afford.
first-winning = Blue cards run the Quest of the Ring, green ones gather the six races and red ones spread over the seven regions. Finishing any of the three wins at once. Pick one to push, and watch your rival in all three.
first-landmarks = In place of a card you can buy a landmark, which gives a fortress and a strong effect. Touch one to see its price. It uncovers no card, so it leaves that risk to your rival.
first-units = Your new units all go to one region: touch a lit one on the map. Where both sides have units, they remove each other one for one. A region where you have nothing yet is usually best.
first-ents = The Ents give you several picks: remove an enemy unit, take away a coin or move a unit. Touch a region, or press Drain. Removing a lone unit can cost your rival a region.
first-move = Each move takes one of your units to a linked region. Touch the region that it leaves, then the one that it enters. Spread out from regions where you have a spare unit or a fortress.
first-kill = You may remove an enemy unit from the map. Touch its region. A lone unit with no fortress is the best target, since the region goes with it.
first-summon = Choose a race: you will see its top two alliance tokens and keep one. Touch a stack to see what it may hold. Pick a race whose powers suit the way you mean to win.
first-alliances = You have earned an alliance token. Read those on offer and touch the one to keep. Lasting powers are worth most early in the game.
first-raze = You may remove an enemy fortress. Touch its region. Choose one with no enemy units, and your rival loses the region too.
first-salvage = You may play any discarded card for free. Touch one and confirm. Look for a race that you lack, or a card too dear to buy.
first-bonus = You have reached a bonus on the quest, and may take it or pass it up. Another turn is usually good, unless every card that you could take uncovers one that your rival needs.
first-destroy = You may discard one of your rival’s grey cards. Touch it and confirm. Take a skill that they have no other card for.
