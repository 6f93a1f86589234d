title = Tobago
seat-0 = Red
seat-1 = Blue
seat-2 = Yellow
seat-3 = Violet

## Table options

option-hand = Clues in hand
option-hand-standard = Four, or six with two players
option-hand-six = Always six
option-opening = Opening clues
option-opening-standard = One for each player, with their rose
option-opening-four = One on every map, with no rose

## Components

terrain-beach = Beach
terrain-jungle = Jungle
terrain-scrub = Scrubland
terrain-river = River
terrain-lake = Lake
terrain-mountain = Mountains
terrain-crown = Largest
map-grey = grey
map-brown = brown
map-black = black
map-white = white
title-grey = Grey map
title-brown = Brown map
title-black = Black map
title-white = White map
facing-north = north
facing-north-east = north-east
facing-south-east = south-east
facing-south = south
facing-south-west = south-west
facing-north-west = north-west
power-clue = Extra clue
power-drive = Extra drive
power-remove = Remove a marker
power-exchange = New hand
card-gold = { $gold } gold
card-curse = a curse
pile-clues = Clue deck
pile-treasure = Treasure deck
pile-gold = Your gold

## Clues

clue-in-beach = On a beach
clue-not-in-beach = Not on a beach
clue-by-beach = Next to a beach
clue-in-largest-beach = On the largest beach
clue-by-largest-beach = Next to the largest beach
clue-in-jungle = In a jungle
clue-not-in-jungle = Not in a jungle
clue-by-jungle = Next to a jungle
clue-in-largest-jungle = In the largest jungle
clue-by-largest-jungle = Next to the largest jungle
clue-in-scrub = In scrubland
clue-not-in-scrub = Not in scrubland
clue-by-scrub = Next to scrubland
clue-in-largest-scrub = In the largest scrubland
clue-by-largest-scrub = Next to the largest scrubland
clue-in-river = In a river
clue-not-in-river = Not in a river
clue-by-river = Next to a river
clue-in-largest-river = In the largest river
clue-by-largest-river = Next to the largest river
clue-in-lake = In a lake
clue-not-in-lake = Not in a lake
clue-by-lake = Next to a lake
clue-in-largest-lake = In the largest lake
clue-by-largest-lake = Next to the largest lake
clue-in-mountain = In mountains
clue-not-in-mountain = Not in mountains
clue-by-mountain = Next to mountains
clue-in-largest-mountain = In the largest mountains
clue-by-largest-mountain = Next to the largest mountains
clue-by-hut = Next to a hut
clue-not-by-hut = Not next to a hut
clue-sees-hut = In sight of a hut
clue-not-sees-hut = Not in sight of a hut
clue-by-palm = Next to a palm
clue-not-by-palm = Not next to a palm
clue-sees-palm = In sight of a palm
clue-not-sees-palm = Not in sight of a palm
clue-by-statue = Next to a statue
clue-not-by-statue = Not next to a statue
clue-sees-statue = In sight of a statue
clue-not-sees-statue = Not in sight of a statue
clue-by-ocean = Next to the ocean
clue-not-by-ocean = Not next to the ocean
clue-sees-ocean = In sight of the ocean
clue-not-sees-ocean = Not in sight of the ocean
clue-not-by-river = Not next to a river
clue-sees-river = In sight of a river
clue-not-by-lake = Not next to a lake
clue-not-by-mountain = Not next to mountains
clue-not-in-largest-jungle = Not in the largest jungle
clue-not-in-largest-scrub = Not in the largest scrubland
clue-not-in-largest-mountain = Not in the largest mountains

## What to do

do-start = choose a hex to start from
do-play = play a clue
do-move = drive
do-swap = change cards
do-raise = raise the treasure
do-on = drive on ({ $legs } { $legs ->
        [one] leg
       *[other] legs
    } left)
do-amulet = spend an amulet
do-end = end the turn
do-clue = play an extra clue
do-drive = make an extra drive
do-remove = remove a site marker
do-reveal = turn up the first treasure card
do-offer = take the { $gold } gold or pass
do-curse = pay for the curse
do-reopen = open the { $map } map again with a clue

action-start = Start on { $cell }
action-drive = Drive to { $cell }: { $legs } { $legs ->
        [one] leg
       *[other] legs
    }
action-clue = Add “{ $clue }” to the { $map } map: { $count ->
        [one] the treasure is located
       *[other] { $count } sites left
    }
action-raise = Raise the { $map } treasure
action-remove = Remove the { $map } marker from { $cell }
action-amulet = Spend an amulet: { $power }
action-exchange = Change your whole hand
action-end = End turn
action-stay = Stay put
action-reveal = Turn it up
action-take = Take { $gold }
action-pass = Pass
action-lose-amulet = Give up an amulet
action-lose-gold = Lose your best card: { $gold } gold

## The log

log-start = { $seat } lands on { $cell }.
log-opening = “{ $clue }” opens the { $map } map: { $count ->
        [one] 1 site
       *[other] { $count } sites
    }.
log-clue = { $seat } adds “{ $clue }” to the { $map } map: { $count ->
        [one] 1 site
       *[other] { $count } sites
    } left.
log-located = The { $map } treasure is on { $cell }!
log-remove = { $seat } removes the { $map } marker from { $cell }.
log-exchange = { $seat } changes { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }.
log-reshuffle = The discarded clues are shuffled into a new deck.
log-drive = { $seat } drives to { $cell } in { $legs } { $legs ->
        [one] leg
       *[other] legs
    }.
log-stay = { $seat } stays put.
log-pick-up = { $seat } picks up the amulet on { $cell }.
log-amulet = { $seat } spends an amulet: { $power }.
log-raise = { $seat } raises the { $map } treasure: { $count } cards.
log-peek = You peek at a card: { $gold } gold.
log-peek-curse = You peek at a card: a curse!
log-turned = A card of { $gold } gold turns up.
log-take = { $seat } takes the { $gold }.
log-pass = { $seat } passes on the { $gold }.
log-unwanted = Nobody wants the { $gold }, and it is discarded.
log-leftover = A card of { $gold } gold is left over.
log-leftover-curse = A curse is left over, and leaves the game.
log-curse = A curse! The sharing is over.
log-lose-amulet = { $seat } wards off the curse with an amulet.
log-lose-gold = { $seat } loses a card of { $gold } gold to the curse.
log-washed-up = An amulet appears on { $cell }.
log-statues = The statues turn.

## Refusals

refused-ocean = That is the ocean, and vehicles keep to the island.
refused-start-first = First put your vehicle on the island.
refused-started = Your vehicle is already on the island.
refused-no-sharing = No treasure is being shared.
refused-power-first = First use the amulet that you have spent: { $power }.
refused-no-amulet = You have no amulet.
refused-no-gold = You have no gold card.
refused-no-use-clue = You have no clue that can be played now.
refused-no-use-remove = No map has its markers out and more than one of them left.
refused-acted = You have had this turn’s action. Another takes an amulet.
refused-already-there = Your vehicle is already there.
refused-too-far = { $cell } is { $legs } legs away, and you have { $left }.
refused-reopen-first = First open the { $map } map again with a clue.
refused-curse-first = First pay for the curse.
refused-reveal-first = First turn up a treasure card.
refused-offer-first = First take the card on offer, or pass.
refused-not-in-hand = You do not hold “{ $clue }”.
refused-no-roses = All your compass roses are on maps, so you cannot mark another clue.
refused-removes-none = “{ $clue }” is true of every site left on the { $map } map. A clue must rule out at least one.
refused-leaves-none = “{ $clue }” is true of no site left on the { $map } map. A clue must leave at least one.
refused-not-located = The { $map } treasure cannot be raised yet: it could be in { $count } places.
refused-not-there = To raise the { $map } treasure, your vehicle must be on its hex.
refused-no-marker = There is no { $map } marker on { $cell }.
refused-last-marker = A map’s last marker is the treasure, and stays.
refused-markers-not-out = The { $map } markers come out only when { $count } sites or fewer remain.
refused-needs-amulet = Spend an amulet first to remove a marker.

## The table

part-island = The island
part-sharing = Sharing the treasure
part-record = Terrain
part-hand = Your clues
part-maps = The maps’ clues
part-map-row = The treasure maps
part-amulets = Actions and amulets
part-decks = The decks and your gold
button-drive = Drive
button-exchange = Change
button-clue = Add it to the { $map } map
note-clue = { $count ->
        [one] That locates the treasure!
       *[other] That leaves the { $count } bright sites.
    }
short-clue = Clue
short-drive = Drive
short-remove = Remove
short-exchange = Hand
next-clue = It keeps the bright hexes. Which map?
next-drive = Choose a lit hex to drive to.
next-remove = Choose the site to rule out.
stat-gold = Gold
stat-cards = Gold cards
stat-amulets = Amulets
stat-roses = Compass roses
standings-cards = Cards of { $gold }
standings-total = Total
ending-deck = The treasure deck is used up, and the most gold wins.
ending-limit = After 400 turns there was still treasure in the deck.
map-count = { $count ->
        [one] 1 possible site
       *[other] { $count } possible sites
    }
map-empty = No clues yet
verdict = { $count ->
        [one] would locate it!
       *[other] would leave { $count }
    }
verdict-removes-none = no: rules nothing out
verdict-leaves-none = no: leaves no site
dig-grey = The grey treasure
dig-brown = The brown treasure
dig-black = The black treasure
dig-white = The white treasure
dig-cursed = The treasure is cursed!
dig-cards = Face down
dig-face-down = { $count } face down
dig-refused = Unwanted
dig-lost = Never shared
dig-peeked = Only you saw
dig-no-peek = You saw no card
omen-safe = There can be no curse in this treasure.
omen-maybe = A card that you did not see could be a curse.
omen-seen = You saw a curse! It comes next { $percent }% of the time.
record-title = Latest treasure

## Pieces opened large

hex-region = Part of a region of { $count } hexes.
hex-largest = Part of the largest region of this terrain: { $count } hexes.
hex-hut = A hut stands here.
hex-palm = A palm stands here.
hex-statue = A statue stands here.
hex-facing = It faces { $facing }, so its next amulet will appear on { $cell }.
hex-gaze = After the next treasure, the statue on { $cell } will put an amulet here.
hex-amulet = An amulet lies here. Stop on it to pick it up.
hex-vehicle = { $seat } is parked here.
hex-located = The { $map } treasure is buried here.
hex-site = A possible site on these maps: { $maps }.
about-beach = Pale sand, always on the coast.
about-jungle = Dense green forest.
about-scrub = Dry grass and bushes.
about-river = Running water. It counts as land: you can drive on it, and treasure can lie in it.
about-lake = Still water inland. It counts as land: you can drive on it, and treasure can lie in it.
about-mountain = Grey peaks. They block neither vehicles nor sight.
about-crown = A red crown marks the largest region of each terrain.
about-drive = Drive up to three legs. A leg is any move within one region, or one step into the next.
about-in = Keeps only the hexes of this terrain.
about-not-in = Rules out the hexes of this terrain.
about-by = Keeps only the hexes that touch it, and not its own.
about-not-by = Rules out the hexes that touch it, but not its own.
about-sees = Keeps only the hexes one or two steps from it. Nothing blocks sight.
about-not-sees = Rules out the hexes one or two steps from it, but not its own.
about-stuck = No clue in the game can tell these sites apart, so you may spend your action to remove one.
about-amulets = Spend any number in your turn, before or after your action, or keep one to ward off a curse.
about-supply = In the supply: { $count }.
about-power-clue = Play one more clue, and put your rose on it.
about-power-drive = Drive up to three more legs. You may raise a treasure, but not pick up amulets.
about-power-remove = Rule out one marked site, never a map’s last. It earns no rose.
about-power-exchange = Discard all your clues and draw as many.
about-clue-deck = { $count } in the deck and { $discards } discarded. Changing your hand is your action for the turn.
about-treasure-deck = Cards left: { $count }. The game ends with the treasure that empties this deck.
about-safe = Cards on top that are sure to be gold: { $count }. Curses not yet shown: { $curses }.
about-gold = Your cards lie face down until the end, when the most gold wins.
about-offer = Take it and your rose is used up. Pass, and it goes to the next rose while yours waits for another card.
about-curse = Everyone with a rose still waiting gives up an amulet or their best gold card.
about-chest = One card for each rose, and one more that nobody saw, shuffled together.
about-peeks = You saw one card for each of your roses. A card fades here when one of the same value turns up, though that may have been a different card.

## The text board

board-key = B beach, J jungle, S scrubland, R river, L lake, M mountains. Columns b, d, f… sit half a hex lower.
board-objects = Huts: { $huts }. Palms: { $palms }.
board-statue = Statue on { $cell }, facing { $facing } to { $gaze }.
board-amulets = Amulets on the island: { $cells }.
board-decks = Clue deck: { $clues }. Treasure deck: { $treasure }.
board-player = { $seat } on { $cell }. Gold: { $gold }. Gold cards: { $cards }. Amulets: { $amulets }. Roses: { $roses }.
board-hand = Your clues: { $clues }.
board-sharing = Roses waiting: { $queue }. Turned up: { $turned }. Face down: { $count }. You saw: { $peeked }.
