## Why a hint is a good move.

aim-road = a road
aim-settlement = a settlement
aim-city = a city
because-towards = It lets you build { $aim } this turn.
because-points = It brings { $count ->
        [one] a victory point
       *[other] { $count } victory points
    }.
because-road = A road makes room for your next settlement.
because-settlement = A settlement brings two new regions to produce for you.
because-city = A city has two more building sites, and can take city expansions.
because-strength-won = It wins you the strength advantage, which is worth a victory point.
because-commerce-won = It wins you the trade advantage, which is worth a victory point.
because-strength = It takes your strength to { $count }, against { $other }, in the contest for the strength advantage.
because-commerce = It takes your commerce to { $count }, against { $other }, in the contest for the trade advantage.
because-skill = It takes your skill to { $count }, against { $other }, and celebrations reward the more skilled.
because-doubles = It doubles what the regions beside it produce.
because-rate = It lets you trade at 2 for 1, not 3.
because-progress = It lets you hold one more card.
because-pays-back = Its effect should repay its cost over the rolls to come.
because-saving = Nothing else is worth buying now: save for { $aim }, for which you lack { $count ->
        [one] one resource
       *[other] { $count } resources
    }.
because-nearer = It leaves you { $count ->
        [one] one resource
       *[other] { $count } resources
    } short of { $aim }.
because-keeps = It keeps you within { $count ->
        [one] one resource
       *[other] { $count } resources
    } of { $aim }.
because-affords = It leaves you with all that you need for { $aim }.
because-spare = It turns resources that are piling up into one that you can use.
because-stock = That region has room, and its resource is among the most useful to hold.
because-pay = It spends what you can best spare, and leaves your regions room to produce.
because-end = Nothing that you can afford is worth its cost now.
because-attack = It costs { $seat } more than the card is worth in your hand.
because-play = The card gains you more now than it is worth in your hand, and you will draw another.
because-keep-build = Of these cards, it would gain you most for what it costs to build.
because-keep = Of these cards, it is the most useful to hold.
because-done-arrange = The printed order of the regions is a sound one to start with.
because-done-exchange = Each of your cards is at least as useful as an unknown one.
because-done = What is on offer is not worth its price now.
because-roll = No card is worth playing before this roll.
because-brigitta = That number brings what you need most, and it is worth the card.
because-draw = The top card is free, and as far as you know this stack is as good as any.
because-search = Choosing from a whole stack should find a card that you can use.
because-bury = It is the card that does least for your principality as it stands.
because-under = The card goes to the bottom, where only a search can find it.
because-at = That place suits it best, given the regions beside it and the sites that you will need.
because-regions = That way the new regions fit best with the buildings beside them.
because-lose = It is the card that your principality will miss least.
because-target = It is the loss that sets { $seat } back most.
because-bribe = The gold is worth less than the unit that you would lose.

## Each kind of decision, the first time that it comes up.

first-first-hand = You start with three cards from one of the stacks. Touch any lit stack. They are shuffled, so none is better than another.
first-arrange = Before play you may swap your regions around: touch one, then another. It matters only for buildings that help their neighbours. In a first game, just go on.
first-roll = Touch the dice to start your turn. Both players’ regions with that number gain a resource, and the other die brings an event. A region holds three at most, so spend before it fills.
first-act = Now build, trade and play cards in any order, then press End turn. Whatever you can afford is lit. Early on, save for a road and a settlement.
first-settlements = You grow sideways: first a road, then a settlement at its end, with two new regions. Touch the lit place at either end of your principality. Each settlement is a point and more income.
first-cities = For 3 ore and 2 grain a settlement becomes a city. Touch the settlement. It gains a point and two more building sites.
first-sites = Buildings and units go on the sites above and below your towns. Touch the card, then a lit site. Some help only the regions beside them, so read before you place.
first-trading = You can trade three of one resource for any other, or two with its ship. Touch the resource that you want to give. Trade from full regions, which cannot produce any more.
first-actions = Action cards cost nothing and work once. Touch one in your hand to read and play it. You refill your hand every turn, so do not hoard them.
first-pay = Choose where the resources come from, by touching lit regions. Pay from the fullest, so that they have room for the next roll.
first-gain = You gain a resource, and choose which. Touch the lit region that should get it. Take what your next building lacks.
first-hand = Your turn ends with your hand at its limit: three cards, and one more for each progress point. Touch a stack to draw, or a card and then a stack to put one back.
first-exchange = You may swap one card. Touch it and then a stack to put it under, or keep your hand. Swap whatever you will not build in the next few turns.
first-search = Now choose a card to take. The top of a stack is free, while a search usually costs two resources and lets you pick. Search only when you know what you need.
first-attacks = An attack or an event is taking a card away. Touch one of the lit choices. Protect whatever gives a victory point or an advantage, and aim at the same in your rival.
first-effects = A card’s effect needs a choice from you, and the line under the table says which. Touch one of the lit places. Think of what you want to build next.
