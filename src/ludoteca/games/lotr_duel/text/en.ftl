title = The Lord of the Rings: Duel for Middle-earth
seat-0 = Sauron
seat-1 = The Fellowship

## Components

chapter = Chapter
face-down = Face-down card
colour-grey = grey
colour-yellow = yellow
colour-blue = blue
colour-green = green
colour-red = red
colour-purple = purple
skill-ruse = Ruse
skill-strength = Strength
skill-courage = Courage
skill-knowledge = Knowledge
skill-leadership = Leadership
race-elves = Elves
race-dwarves = Dwarves
race-hobbits = Hobbits
race-humans = Humans
race-ents = Ents
race-wizards = Wizards
region-lindon = Lindon
region-arnor = Arnor
region-rhovanion = Rhovanion
region-enedwaith = Enedwaith
region-rohan = Rohan
region-gondor = Gondor
region-mordor = Mordor
landmark-grey-havens = Grey Havens
landmark-bree = Bree
landmark-erebor = Erebor
landmark-isengard = Isengard
landmark-helms-deep = Helm’s Deep
landmark-minas-tirith = Minas Tirith
landmark-barad-dur = Barad-dûr
chain-fish = fish
chain-horse = horse
chain-backpack = backpack
chain-harp = harp
chain-anvil = anvil
chain-pot = pot
chain-horseshoe = horseshoe
chain-dagger = dagger
chain-helmet = helmet
chain-bow = bow
chain-chest = chest
chain-campfire = campfire
chain-bedroll = bedroll
chain-acorn = acorn
chain-scroll = scroll
chain-axe = axe
chain-armour = armour
card-name = a { $colour } card ({ $effect })

## Alliance tokens. The box gives them no names; these are ours.

token-elves-1 = Elven haste
power-elves-1 = Whenever you play a yellow card, take another turn.
token-elves-2 = Hidden paths
power-elves-2 = Your red cards may place their units in any one region.
token-elves-3 = Elder lore
power-elves-3 = Each turn you have one extra skill of your choice.
token-dwarves-1 = Master masons
power-dwarves-1 = You pay no surcharge for your fortresses when you take a landmark.
token-dwarves-2 = Tireless builders
power-dwarves-2 = Whenever you take a landmark, take another turn.
token-dwarves-3 = Deep roads
power-dwarves-3 = Whenever you play a green card, make 2 moves.
token-hobbits-1 = The Eagle
power-hobbits-1 = It counts as one more race towards the six that win.
token-hobbits-2 = Stout hearts
power-hobbits-2 = Whenever you play a blue card, place 1 unit in any region.
token-hobbits-3 = Good neighbours
power-hobbits-3 = Whenever you play a card through its chain, take 3 coins.
token-humans-1 = Fresh horses
power-humans-1 = Whenever you play a yellow card, advance 1 on the quest.
token-humans-2 = The muster
power-humans-2 = Your red cards place 1 more unit.
token-humans-3 = Shrewd traders
power-humans-3 = Discarding a card brings you twice the coins.
token-ents-1 = Long strides
power-ents-1 = Once, now: take another turn.
token-ents-2 = Root and stone
power-ents-2 = Once, now: remove an enemy fortress.
token-ents-3 = The forest wakes
power-ents-3 = Once, now, three picks: remove an enemy unit, drain 1 coin or make 1 move.
token-wizards-1 = A guiding light
power-wizards-1 = Once, now: advance 2 on the quest.
token-wizards-2 = Timely aid
power-wizards-2 = Once, now: place 2 units anywhere, together or apart.
token-wizards-3 = Lost lore
power-wizards-3 = Once, now: play any discarded card for free.

## Effects

effect-coins = { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }
effect-quest = { $count ->
        [one] 1 quest step
       *[other] { $count } quest steps
    }
effect-units = { $count ->
        [one] 1 unit in { $regions }
       *[other] { $count } units in { $regions }
    }
effect-move = { $count ->
        [one] make 1 move
       *[other] make { $count } moves
    }
effect-kill = { $count ->
        [one] remove 1 enemy unit
       *[other] remove { $count } enemy units
    }
effect-drain = drain { effect-coins }
effect-fortress = A fortress in { $region }
effect-summon = reveal the top 2 tokens of any race and keep 1
effect-destroy = discard one of the enemy’s grey cards
effect-salvage = play any discarded card for free
bonus-3 = Step 3: take 1 coin.
bonus-6 = Step 6: place 1 unit in any region.
bonus-9 = Step 9: take another turn.
bonus-12 = Step 12: remove an enemy fortress.

## What the player must do, and the actions in words

do-turn = take a card or a landmark
do-units = { $count ->
        [one] place 1 unit on the map
       *[other] place { $count } units in one region
    }
do-raze = remove an enemy fortress
do-bonus-units = place 1 unit in any region, or pass up the bonus
do-bonus-again = choose whether to take another turn
do-bonus-raze = remove an enemy fortress, or pass up the bonus
do-kill = { effect-kill }
do-move = { $count ->
        [one] move a unit, or pass up the bonus
       *[other] make up to { $count } moves
    }
do-ents = remove a unit, drain a coin or move ({ $count } left)
do-summon = choose a stack of alliance tokens
do-keep = keep one alliance token
do-salvage-pick = play a discarded card for free
do-destroy = discard one of the enemy’s grey cards
action-play = { $count ->
        [0] Play { $card } for free
       *[other] Play { $card } for { effect-coins }
    }
action-discard = Discard { $card } and take { effect-coins }
button-play = { $count ->
        [0] Play for free
       *[other] Play for { effect-coins }
    }
button-discard = Discard and take { effect-coins }
action-landmark = { $count ->
        [0] Take { $name } for free
       *[other] Take { $name } for { effect-coins }
    }
action-salvage = Play { $card }
action-destroy = Discard { $card }
action-keep = Keep { $name }. { $effect }
action-summon = Reveal the top tokens: { $race }
action-place = Place in { $region }
action-move = Move a unit from { $region } to { $region_to }
action-kill = Remove an enemy unit from { $region }
action-raze = Remove the enemy fortress from { $region }
action-drain = Drain 1 coin
action-done = Done
action-again = Take another turn
action-decline = Pass up the bonus

## The log

log-chapter = Chapter { $number } is laid out.
log-play = { $count ->
        [0] { $seat } plays { $card }.
       *[other] { $seat } pays { effect-coins } for { $card }.
    }
log-chain = { $seat } plays { $card } through its chain.
log-discard = { $seat } discards { $card } and takes { effect-coins }.
log-landmark = { $count ->
        [0] { $seat } takes { $landmark }.
       *[other] { $seat } pays { effect-coins } for { $landmark }.
    }
log-coins = { $seat } takes { effect-coins }.
log-quest = { $seat } advances { $count } on the quest, to step { $total }.
log-decline = { $seat } passes up the quest’s bonus.
log-again = { $seat } earns another turn.
log-fortress = { $seat } raises a fortress in { $region }.
log-place = { $count ->
        [one] { $seat } places 1 unit in { $region }.
       *[other] { $seat } places { $count } units in { $region }.
    }
log-conflict = { $count ->
        [one] Conflict in { $region }: each side loses 1 unit.
       *[other] Conflict in { $region }: each side loses { $count } units.
    }
log-move = { $seat } moves a unit from { $region } to { $region_to }.
log-kill = { $seat } removes an enemy unit from { $region }.
log-raze = { $seat } removes the enemy fortress from { $region }.
log-drain = { $count ->
        [0] { $seat } has no coin to lose.
       *[other] { $seat } loses { effect-coins }.
    }
log-pair = { $seat } has a pair of { $race }.
log-trio = { $seat } has three different races.
log-summon = { $seat } calls on the { $race }.
log-reveal = Revealed: { $token }.
log-keep = { $seat } keeps { $token }.
log-salvage = { $seat } plays { $card } from the discards.
log-destroy = { $seat } loses { $card }.
log-win-quest = { $seat } reaches the end of the quest and wins.
log-win-races = { $seat } has six races and wins.
log-win-conquest = { $seat } is present in all seven regions and wins.
log-count = Chapter 3 is over. Regions: Sauron { $first }, the Fellowship { $second }.

## Refusals

refused-needs-effect = Your turn begins with a card or a landmark. The rest comes from their effects.
refused-effect-first = Finish the current effect first.
refused-not-on-offer = { $landmark } is not one of the face-up landmarks.
refused-not-in-sight = That card is not face up in the layout.
refused-covered = Another card still lies on this one.
refused-too-dear = { $price ->
        [one] It would cost you 1 coin, and you have none.
       *[other] It would cost you { $price } coins, and you have { $count }.
    }
refused-no-place = These units cannot go to { $region }: only to a region on their card.
refused-no-raze = There is no enemy fortress in { $region }.
refused-no-move = You have no unit in { $region }.
refused-no-road = No road joins { $region } to { $region_to }.
refused-no-move-left = This effect has no move left.
refused-no-kill = There is no enemy unit in { $region }.
refused-no-kill-left = This effect only moves your own units now.
refused-no-drain = The enemy has no coin to lose.
refused-no-done = You may pass up moves, but you must first remove an enemy unit.
refused-no-summon = That stack has no tokens left.
refused-no-keep = That token is not one of those revealed.
refused-no-salvage = That card is not in the discards.
refused-no-destroy = The enemy does not have that grey card.

## The table

stat-coins = Coins
stat-quest = Quest of the Ring
stat-races = Races
stat-regions = Regions
stat-supply = Units in supply
part-layout = The chapter’s cards
part-landmarks = Landmarks
part-map = Map of Middle-earth
part-quest = Quest of the Ring
part-supply = Stacks and reserve
part-area = Play area
part-stock = Coins, units and tokens
part-cards = Cards played
keep-token = Keep { $name }
touch-destination = Touch the region that it enters.
note-too-dear = You cannot pay for this card.
note-conflict = Conflict: each side loses { $count }.
piece-landmark-stack = Landmarks
piece-discards = Discards
piece-reserve = Reserve
piece-skills = Skills
piece-holdings = Tokens, landmarks and chains
tray-keep = Keep one alliance token
tray-salvage-pick = Play one discarded card for free
quest-0 = Steps until the Nazgûl catch Frodo and Sam: { $count }.
quest-1 = Steps until Frodo and Sam reach Mount Doom: { $count }.
about-grey = Skills are never spent. Every turn, each symbol pays for one matching symbol in a cost.
about-yellow = Take the coins from the reserve at once.
about-blue = Advance on the quest and collect any bonus that you reach. Step 14 wins.
about-green = Two of a race earn an alliance token, and so do your first three different races. Six races win.
about-red = All the units go to one of the two regions. If enemy units are there, both sides lose them in pairs.
about-purple = You get every icon, in any order. A move takes one of your units along one road.
about-cost = Printed cost: { $cost }.
about-free = It costs nothing.
about-chain-in = Free if you have the { $chain } symbol.
about-chain-out = Gives the { $chain } symbol, which makes a later card free.
about-price = { $count ->
        [0] { $seat } would pay nothing.
       *[other] { $seat } would pay { effect-coins }.
    }
about-surcharge = Surcharge for your fortresses on the map: { effect-coins }.
about-hidden = It turns face up at the end of the turn in which it is uncovered.
about-presence = A unit or a fortress makes you present here. Be present in all seven regions to win.
about-stack = Tokens in this stack, in an order that is hidden until they are revealed: { $count }.
about-top = On top: { $name }.
about-landmark-stack = Face down: { $count }. Gaps in the row are filled only when a new chapter begins.
about-discards = Cards here: { $count }. Set aside unseen: { $unseen }.
about-reserve = Coins left of the 30 in the game: { $count }. When it is empty, nobody can take more.
about-coins = Coins pay printed coin costs, and stand in for missing skills at one coin each.
about-supply = Each side has 15 units. Those that fall come back here and can be placed again.
about-holdings = Lasting tokens act all game. Each chain symbol makes the one card that asks for it free.
ending-quest-0 = The Nazgûl caught Frodo and Sam.
ending-quest-1 = Frodo and Sam reached Mount Doom.
ending-races = { $seat } won the support of six races.
ending-conquest = { $seat } was present in all seven regions.
ending-count = The last chapter ended, so the regions were counted.
board-chapter = Chapter { $number }. Reserve: { $reserve }. Discards: { $discards }. Cards, by row and position:
board-free = [{ $row },{ $x }] Uncovered:
board-covered = [{ $row },{ $x }] Covered:
board-price = Cost: { $cost }; now { effect-coins }.
board-landmarks = Landmarks ({ $count } face down):
board-map = Map:
board-region = { $region }: { $held }. Roads to { $links }.
board-units = { $count ->
        [one] 1 unit ({ $seat })
       *[other] { $count } units ({ $seat })
    }
board-fortress = a fortress ({ $seat })
board-player = { $seat }: coins { $coins }, quest { $quest }/14, regions { $regions }/7, units in supply { $supply }. Skills: { $skills }. Races: { $races }. Chains: { $chains }. Tokens: { $tokens }.
