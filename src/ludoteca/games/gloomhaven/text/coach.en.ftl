## Why a hint is a good move.

purpose-attack = attack
purpose-heal = heal
purpose-summon = summon an ally
purpose-loot = loot
purpose-recover = recover cards
purpose-harm = weaken a monster
purpose-guard = defend yourself
purpose-boost = gain a bonus
purpose-move = move
because-it-is-blind = This one is yours to decide: the coach has no view on it, and has not read ahead.
because-plan = You can { $purpose } with { $card }, and then { $purpose_then } with { $card_then }.
because-plan-one = You can { $purpose } with { $card }, and the other card is one that you can spare.
because-plan-none = There is little to do from here this round, so it spends two cards that you can spare.
because-early = Monsters can reach you, so it leads with the earlier initiative, { $count }.
because-late = No monster can reach you yet, so initiative { $count } lets them come to you first.
because-rest-long = You are safe enough to sit a round out: a long rest heals you and lets you choose the card to lose.
because-rest-short = With monsters about you cannot sit a round out, and a short rest lets you act.
because-half-then = It lets you { $purpose } now, and then { $purpose_then } with { $card }.
because-half-idle = This half has little to do, but it leaves you free to { $purpose } with { $card }.
because-half = It lets you { $purpose }, and nothing else that you can play here does more.
because-half-spare = Nothing useful is in reach, and this half costs you least.
because-basic = The basic action keeps the card, which its printed half would lose.
because-burn = The card is lost, but here it is worth it.
because-potion = You are low on health or cards, so none of the item’s effect is wasted.
because-end = Nothing left to play would help, and your items will be worth more later.
because-boots = The item lets you reach a much better hex.
because-stand = From that hex you can { $purpose } this turn.
because-nearer-monsters = It takes you { $count ->
        [one] a hex
       *[other] { $count } hexes
    } nearer to the monsters.
because-nearer-goal = It takes you { $count ->
        [one] a hex
       *[other] { $count } hexes
    } nearer to where the party must go next.
because-safe = No monster’s usual move and range reach that hex.
because-safer = You are less exposed to the monsters’ attacks there.
because-loot = Ending your turn there picks up the loot.
because-door = The party is ready for the next room, and this opens the door.
because-stay = No hex in reach is better than the one that you are on.
because-on-the-way = It is the next step towards the best hex in reach.
because-spot = That hex best balances keeping up with the fight and staying out of harm.
because-push-trap = It forces the monster into a trap or a hazard, for free damage.
because-push-away = It leaves the monster as far from you as it can be.
because-push-ally = It does your side the least harm.
because-no-pull = There is no trap to pull a monster into, so it is better left where it is.
because-item = This attack is big enough to be worth the item.
because-consume = The element makes this ability stronger, and it fades if nobody uses it.
because-apply = It does your side more good than harm.
because-skip = Nothing on offer here would gain you anything.
because-area = Aimed there, the ability covers the targets that are worth most.
because-heal = { $figure } has { $count } health and gains most from the healing.
because-heal-spare = Nobody in range needs healing, but it does no harm.
because-aid = { $figure } can make good use of it.
because-afflict = { $figure } is the monster that it would hamper most.
because-kill = { $figure } has { $health } health, so { $count } damage kills it unless the modifier is bad.
because-focus = { $figure } is already down to { $health } health, and a monster stops hitting back only when it dies.
because-hit = It should deal { $count } damage to { $figure }, which has { $health } health: the best target in range.
because-chip = It needs a good modifier to hurt { $figure }, but there is no better target.
because-suffer = You would still have { $count } health, and a lost card costs you turns for the whole scenario.
because-fall = You have no way to avoid this damage.
because-lose-or-fall = Taking { $count } damage would exhaust you, and this is the card that you will miss least.
because-lose = With so little health, { $count } damage would cost you more than this card.
because-armor = The item softens this blow, and does nothing if you save it for ever.
because-leave = It is the card that you will miss least.
because-redraw = That card is too good to lose, and 1 damage is a fair price to keep it.
because-route = That way is the better one for the party, given what each trap or hazard does.
because-tie = It turns the monster on whoever can best take the blow.
because-place = That hex is the nearest to the fighting.
because-start-front = Your character can take a beating, so start at the front.
because-start-back = Your character is frail, so start at the back.
because-class-front = A party needs someone sturdy to stand in front.
because-class-back = The party has someone to stand in front, so add a class that works from behind.
because-buy = It is the most useful item that you can afford and carry.
because-sell = You can spare the item.
because-stow = It is the item that you will miss least.
because-perk = It does most to raise your average attack modifier.
because-bring = It does more than the weakest card in your hand.
because-learn = Of the cards on offer, its two halves do the most.
because-take = It is the strongest card that you can get back.
because-donate = You have gold to spare, and each bless doubles an attack.
because-explore = A city event is a chance of a reward before you set out.
because-ready = Nothing more here would make you stronger for the scenario.
because-half-move = It takes you to a better hex, for this round’s danger and the next round’s fight.
because-dismiss = You need the card back in your discards, to be able to rest.

## Each kind of decision, the first time that it comes up.

first-party = Choose the class that you will play by touching it. Each has its own cards and health. The Brute is the most forgiving for a first game.
first-quest = A personal quest is your character’s aim over many scenarios. Touch the one to keep. It will not affect your first fight, so pick what sounds fun.
first-levels = Your character has grown, and gains a card or a perk. Touch the one that you want. Perks that remove bad modifiers help every attack.
first-shop = Gold buys items that you keep from one scenario to the next. Touch one to read it, and press Ready when you have finished. A healing potion is a safe first buy.
first-events = An event is a short scene with two choices, made for the whole party. Read it and touch one. The outcome is hidden, so do what your characters would.
first-travel = Touch a lit place on the map to read about its scenario and go there. Winning one opens others. A lost one can be tried again.
first-goals = Keep one secret battle goal by touching it. Meet it in a scenario that you win, and you get nearer to a perk. Never lose the fight for its sake.
first-packing = These are the cards and items that you take into the scenario. To swap, touch a card of the reserve and then one of your hand. Or just press Ready. The starting hand is a good one.
first-start = Touch a lit hex to start there. Put sturdy characters nearest to the monsters, and frail ones behind.
first-choosing = Each round you play two cards: the top of one and the bottom of the other. Touch the leading card first, since its number is your initiative and low goes early. Pair an attack with a move.
first-turn = Touch a half of either card, and then where it goes or whom it hits. Then play the opposite half of the other. Any top can be a basic Attack 2, and any bottom a Move 2. Losing a card leaves you fewer rounds to play, so save the halves marked with a red ×.
first-movement = Touch a lit hex to move there, or stay where you are. You can pass through allies but not monsters. Monsters go for whoever is nearest, so mind where you stop.
first-attacks = Touch a lit figure to aim the ability at it. An attack then draws a modifier, which may raise or lower its damage. Finish one monster before you start on the next.
first-elements = An element or a modifier can add something to this ability. Touch the lit element to consume it, or use the buttons. Elements fade within two rounds, so use them.
first-push-pull = A push moves the target away and a pull draws it in, a hex at a time. Touch each hex. Send it through a trap if you can.
first-placing = This ability needs a hex, for a summon, a trap or an obstacle. Touch a lit one. Think about the way that the monsters will come.
first-damage = You can take the damage, or cancel it by losing one card from your hand or two from your discards. Press the button, or touch a card. Each lost card costs you rounds, so take the damage unless it would exhaust you.
first-rests = A rest brings back your discards, but one is lost for good. A short rest takes no time and loses one at random; a long one takes your round, heals 2 and lets you choose. Rest as late as you can.
first-cards = An effect moves cards into or out of your hand. Touch a lit card to choose it. Keep those that you can use in this room.
first-ties = The rules leave a tie, and the party settles it. Touch one of the lit choices. You are allowed to pick whatever suits you best.
first-items = You can use an item now, and it costs no action. Touch it to read it. Spent items come back with a long rest, but consumed ones only after the scenario.
first-active = A card with a lasting effect stays in play in front of you. You may touch it to end the effect and put the card away. There is seldom a reason, unless you need it in your discards to rest.
