title = Ascension: Pirates of the Abyss
seat-0 = Coral
seat-1 = Amber
seat-2 = Jade
seat-3 = Violet
option-crew = Starting crew
option-crew-printed = As printed: 0, 1, 2 and 3
option-crew-even = More even: 0, 1, 1 and 2

## Cards

type-hero = Hero
type-artifact = Artifact
type-monster = Monster
type-treasure = Treasure
faction-stars = Stargazers
faction-tide = Tidekin
faction-brass = Brass Fleet
faction-drowned = The Drowned
card-apprentice = Apprentice
card-militia = Militia
card-buccaneer = Buccaneer
card-mystic = Mystic
card-infantry = Heavy Infantry
card-cultist = Cultist
card-thukal = Thukal
card-lookout = Lookout
card-parrot = Sly Parrot
card-pilot = Reef Pilot
card-harpooner = Harpooner
card-mapmaker = Mapmaker
card-navigator = Navigator
card-stormcaller = Stormcaller
card-admiral = Owl Admiral
card-compass = True Compass
card-spyglass = Spyglass
card-diver = Pearl Diver
card-dolphin = Dolphin Guide
card-singer = Reef Singer
card-smuggler = Otter Trader
card-elder = Elder Turtle
card-whale = Great Whale
card-queen = Tide Queen
card-shrine = Coral Shrine
card-conch = Moon Conch
card-deckhand = Deckhand
card-bosun = Bosun
card-recruiter = Recruiter
card-tinker = Tin Gunner
card-bell = Ship’s Bell
card-grapnel = Grapnel
card-capstan = Capstan
card-foundry = Foundry
card-bombard = Bombard
card-ironclad = Ironclad
card-rat = Bilge Rat
card-wisp = Fog Wraith
card-corsair = Bone Corsair
card-ferryman = Ferryman
card-reaver = Reaver
card-captain = Pale Captain
card-cutlass = Cutlass
card-lantern = Grave Lantern
card-flag = Black Flag
card-crab = Miser Crab
card-puffer = Pufferfish
card-jelly = Jellyfish
card-monkey = Thief Monkey
card-shark = Reef Shark
card-siren = Dread Triton
card-shipworm = Shipworm
card-crocodile = Old Crocodile
card-squid = Giant Squid
card-wreck = Wreck Spirit
card-serpent = Sea Serpent
card-leviathan = Leviathan
card-doubloon = Doubloon
card-ruby = Ruby
card-crown = Sunken Crown
card-rum = Old Rum
card-chart = Secret Chart
card-idol = Stone Idol
card-keg = Gunpowder

## Effects, and the text of a card

some-runes = { $count } { $count ->
        [one] rune
       *[other] runes
    }
some-power = { $count } power
some-crew = { $count } crew
some-move = { $count } { $count ->
        [one] move
       *[other] moves
    }
effect-runes = +{ $count } { $count ->
        [one] rune
       *[other] runes
    }
effect-power = +{ $count } power
effect-crew = +{ $count } crew
effect-honor = +{ $count } honor
effect-either = +{ $count } runes or +{ $count } power
effect-move = +{ $count } { $count ->
        [one] move
       *[other] moves
    }
effect-draw = draw { $count } { $count ->
        [one] card
       *[other] cards
    }
effect-discard = discard a card
effect-banish = you may banish a card from your hand or discard pile
effect-scuttle = you may banish a card from the row
effect-slay = you may defeat a monster of cost { $count } or less for free
effect-recruit = you may acquire a card of cost { $count } or less for free
effect-raid = a free boarding this turn
effect-sink = each rival destroys one of their artifacts in play
effect-mutiny = each rival loses { $count } crew
effect-plunder = each adjacent ship puts a treasure under it
effect-lure = everyone loses { $count } crew
effect-castaways = everyone gains { $count } crew
costs-runes = Costs { $count } { $count ->
        [one] rune
       *[other] runes
    }.
costs-power = Takes { $count } power to defeat.
text-hero = When played: { $effects }.
text-lasting = Once in each of your turns: { $effects }.
text-priced = Once in each of your turns, pay { $count } runes: { $effects }.
text-reward = Reward: { $effects }.
text-thukal = Reward: { $count } honor, and you keep her.
text-toll = While Thukal is in the Abyss, a ship that passes through or ends its turn there puts a treasure under her.
text-sailed = Under sail (your ship moves this turn): { $effects }.
text-united = Shoal (besides this card, you play a Tidekin hero this turn): { $effects }.
text-rigged = Rigged (you have two or more artifacts in play): { $effects }.
text-hunted = Hunt (you defeat a monster other than the Cultist this turn): { $effects }.
text-anchor = Anchor (you take it from the row with your ship adjacent): { $effects }.
text-fate = Fate (as it enters the row): { $effects }.
text-worth = Worth { $count } honor at the end.

## The table

part-chart = The Fractured Sea and the row
part-harbour = Always available
part-fleets = The captains
part-hand = Your hand
part-hold = Cards and treasures
short-cultist = Cultist
short-infantry = Infantry
short-mystic = Mystic
space = space { $number }
space-abyss = the Abyss
to-space = to space { $number }
to-abyss = to the Abyss
in-port = not yet launched
space-help = A ship here is adjacent to { $card }: its crew can pay for that card, and any anchor applies.
abyss-help = The Abyss is joined to every space. Only from here can crew fight Thukal.
ships-here = Ships here: { $names }.
hoard = Comes with: { $cards }.
left = { $count } left.
pool = Honor pool
pool-help = { $count } honor is left. Once it runs out, the round is finished and the game ends.
centre = Centre deck
void = Void
void-help = Defeated monsters and banished cards. They become the new centre deck when it runs out.
deck = Deck
deck-help = The cards still to come. Nobody knows their order.
discards = Discard pile
discards-help = It is shuffled into a new deck when a draw finds the deck empty.
gauge-runes = Runes
gauge-power = Power
gauge-crew = Crew
gauge-move = Moves
runes-help = Runes acquire heroes and artifacts anywhere. They are lost when the turn ends.
power-help = Power defeats monsters anywhere. It is lost when the turn ends.
crew-help = Crew counts as runes or power for the card adjacent to your ship. It keeps from turn to turn, up to 10.
move-help = You have one move each turn, and cards may add more. Touch a lit space to sail there.
undone-play = Cards left to play
undone-use = Cards left to use
undone-buy = You can still acquire
undone-defeat = You can still defeat
undone-board = You can still board
undone-sail = Sailing earns a bonus
undone-toll = It costs you a treasure
in-play = In play for { $seat }
choose-banish = Or banish from your discard pile
choose-destroy = Choose the artifact to destroy
choose-surrender = Choose the treasure to give up
fleet-ship = Ship: { $place }. Crew: { $crew }.
fleet-honor = Honor: { $score }, with { $tokens } in tokens, { $cards } on heroes and artifacts and { $treasures } in treasures.
fleet-treasures = Treasures: { $cards }.
fleet-lasting = To use each turn: { $cards }.
fleet-cards = Deck { $deck }, hand { $hand }, discard pile { $discards }.
fleet-deck = All their cards: { $cards }.
board-pool = Round { $round }. Honor pool: { $count }.
board-turn = Runes { $runes }, power { $power }, moves { $moves }.
stat-score = Total honor
stat-tokens = Honor tokens
stat-cards = Heroes and artifacts
stat-treasures = Treasures
ending-pool = The honor pool ran out, and the most honor wins.
ending-tie = A tie on honor goes to whoever is later in turn order.
ending-cap = The honor pool outlasted the limit of rounds.

## Prompts and actions

last-round = Last round!
prompt-now = You must { $task }.
task-play = play cards, then spend and sail
task-spend = spend, sail or end the turn
task-launch = launch the ship on any space
task-either = choose runes or power
task-discard = discard a card
task-banish = banish a card from hand or discard pile, or decline
task-scuttle = banish a card from the row, or decline
task-slay = defeat a monster of cost { $count } or less for free
task-recruit = acquire a card of cost { $count } or less for free
task-destroy = destroy an artifact
task-surrender = give up a treasure to { $name }
nothing = nothing
with-anchor = with anchor
with-toll = Thukal takes a treasure
do-all = Play all
do-end = End turn
do-skip = Decline
do-play = Play { $card }
do-use = Use { $card }
do-buy = Acquire { $card } for { $price }
do-defeat = Defeat { $card } for { $price }
do-sail = Sail { $space }
do-launch = Launch { $space }
do-board = Board { $seat } for { $price }
do-discard = Discard { $card }
do-banish-hand = Banish { $card } from your hand
do-banish-discards = Banish { $card } from your discard pile
do-scuttle = Banish { $card } from the row
do-destroy = Destroy { $card }
do-surrender = Give up { $card }

## The log

log-launch = { $seat } launches { $space }.
log-sail = { $seat } sails { $space }.
log-play = { $seat } plays { $cards }.
log-use = { $seat } uses { $cards }.
log-buy = { $seat } acquires { $card } (cost { $cost }){ $crew ->
        [0] .
       *[other] , spending { $crew } crew.
    }
log-defeat = { $seat } defeats { $card } (cost { $cost }){ $crew ->
        [0] .
       *[other] , spending { $crew } crew.
    }
log-refill = { $card } appears beside space { $slot }{ $count ->
        [0] .
       *[other] , over treasure.
    }
log-loot = { $seat } wins { $cards }.
log-honor = { $seat } gains { $count } honor.
log-anchor = { $seat } anchors: { $anchor }.
log-bonus = { $seat } earns the bonus of { $card }: { $bonus }.
log-discard = { $seat } discards { $card }.
log-banish = { $seat } banishes { $card }.
log-scuttle = { $seat } banishes { $card } from the row.
log-destroy = { $seat } destroys { $card }.
log-board = { $seat } boards { $seat_to }.
log-stolen = { $seat } gives up { $card } to { $seat_to }.
log-plundered = { $seat } puts { $card } under { $card_by }.
log-mutiny = Each rival of { $seat } loses { $count } crew.
log-lure = { $card }: everyone loses { $count } crew.
log-castaways = { $card }: everyone gains { $count } crew.
log-void-shuffled = The Void is shuffled into a new centre deck.
log-last-round = The honor pool is empty: this round is the last.
log-end = { $seat } ends the turn.

## Refusals

refused-ships-first = First launch your ship: touch any space of the sea.
refused-answer-first = First finish the effect that is under way.
refused-not-free = This effect can take only an available card of the right kind that costs { $count } or less.
refused-not-there = You do not have that card there.
refused-is-monster = Monsters are defeated, not acquired.
refused-no-monster = Only monsters can be defeated.
refused-thukal-gone = Thukal has already been defeated.
refused-pile-empty = That pile has run out.
refused-crew-far = Crew pays only for the card adjacent to your ship.
refused-overpaid = It costs only { $cost }.
refused-crew-short = That takes { $cost } crew, and you have { $count }.
refused-short-and-far = It costs { $cost } and you have { $count }. Your crew could make up the rest, but your ship is not adjacent.
refused-runes-short = Not enough runes: it takes { $cost }, and you have { $count }.
refused-power-short = Not enough power: it takes { $cost }, and you have { $count }.
refused-board-far = You can board only a rival ship in your own space.
refused-board-empty = That ship has no treasure.
refused-board-again = You have already paid for a boarding this turn.
refused-no-route = No route leads there from your space.
refused-no-moves = You have no moves left this turn.
refused-nothing-plain = No card is left that can be played without a decision.
refused-used = You have already used it this turn.
refused-no-effect = No effect is asking for that now.
