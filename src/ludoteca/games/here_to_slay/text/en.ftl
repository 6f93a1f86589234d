title = Here to Slay
option-timer = Time to react
option-timer-0 = No limit
option-timer-5 = 5 seconds
option-timer-10 = 10 seconds
option-timer-20 = 20 seconds
seat-0 = Amber
seat-1 = Teal
seat-2 = Rose
seat-3 = Lime
seat-4 = Sky
seat-5 = Pearl

## Classes and types of card

role-bard = Bard
role-fighter = Fighter
role-guardian = Guardian
role-ranger = Ranger
role-thief = Thief
role-wizard = Wizard
type-hero = Hero
type-item = Item
type-cursed = Cursed item
type-magic = Magic
type-modifier = Modifier
type-challenge = Challenge
type-leader = Leader
type-monster = Monster
a-hero = a hero
a-item = an item
a-magic = a magic card
a-modifier = a modifier
a-challenge = a challenge

## Names. Heroes, leaders and monsters are named by their ids.

card-modifier = Modifier { $values }
card-challenge = Challenge
card-bard-mask = Bard Mask
card-fighter-mask = Fighter Mask
card-guardian-mask = Guardian Mask
card-ranger-mask = Ranger Mask
card-thief-mask = Thief Mask
card-wizard-mask = Wizard Mask
card-really-big-ring = Really Big Ring
card-particularly-rusty-coin = Particularly Rusty Coin
card-decoy-doll = Decoy Doll
card-curse-of-the-snakes-eyes = Curse of the Snake’s Eyes
card-suspiciously-shiny-coin = Suspiciously Shiny Coin
card-sealing-key = Sealing Key
card-call-to-the-fallen = Call to the Fallen
card-critical-boost = Critical Boost
card-destructive-spell = Destructive Spell
card-enchanted-spell = Enchanted Spell
card-entangling-trap = Entangling Trap
card-forced-exchange = Forced Exchange
card-forceful-winds = Forceful Winds
card-winds-of-change = Winds of Change
card-fist-of-reason = The Fist of Reason

## What the cards do

does-napping-nibbles = Sleeps through everything, but still counts as a Bard.
does-tipsy-tootie = Steal a rival’s hero. Tipsy Tootie goes to that rival in return.
does-lucky-bucky = Pull 1 from a rival. A hero pulled may be played at once, free.
does-mellow-dee = Draw 1. A hero drawn may be played at once, free.
does-peanut = Draw 2.
does-fuzzy-cheeks = Draw 1. Then you must play a hero, free, if you hold one.
does-greedy-cheeks = Every rival picks a card and hands it to you.
does-dodgy-dealer = Swap your whole hand for a rival’s.
does-tough-teddy = Every rival who has a Fighter discards 1.
does-fury-knuckle = Pull 1 from a rival, and 1 more if the first is a challenge.
does-heavy-bear = One rival discards 2.
does-bear-claw = Pull 1 from a rival, and 1 more if the first is a hero.
does-beary-wise = Every rival discards 1, and you keep one of those cards.
does-bad-axe = Destroy a rival’s hero.
does-pan-chucks = Draw 2. Show a challenge among them, if you like, to destroy a hero.
does-qi-bear = Destroy up to 3 heroes, discarding 1 card for each.
does-holy-curselifter = Take a cursed item off one of your heroes and into your hand.
does-radiant-horn = Take a modifier out of the discards.
does-wise-shield = For the rest of this turn, your rolls get +3.
does-guiding-light = Take a hero out of the discards.
does-iron-resolve = For the rest of this turn, nobody can challenge you.
does-mighty-blade = Nobody can destroy your heroes before your next turn.
does-calming-voice = Nobody can steal your heroes before your next turn.
does-vibrant-glow = For the rest of this turn, your rolls get +5.
does-lookie-rookie = Take an item, cursed or not, out of the discards.
does-sharp-fox = See all that one rival holds.
does-hook = You must play an item, free, if you can. Then draw 1.
does-bullseye = See the deck’s top 3. Keep one, and choose which of the others goes on top.
does-quick-draw = Draw 2. One item among them may be played at once, free.
does-wildshot = Draw 3, then discard 1.
does-serious-grey = Destroy a rival’s hero, then draw 1.
does-wily-red = Fill your hand to 7 from the deck.
does-plundering-puma = Pull 2 from a rival, who may then draw 1.
does-slippery-paws = Pull 2 from a rival. Keep one and discard the other.
does-sly-pickings = Pull 1 from a rival. An item pulled may be played at once, free.
does-smooth-mimimeow = Pull 1 from every rival who has a Thief.
does-silent-shadow = See all that one rival holds, and take the card you like.
does-kit-napper = Steal a rival’s hero.
does-shurikitty = Destroy a rival’s hero. Whatever it wore comes to your hand.
does-meowzio = Steal a rival’s hero, and pull 1 from the same rival.
does-bun-bun = Take a magic card out of the discards.
does-buttons = Pull 1 from a rival. Magic pulled may be played at once, free.
does-snowball = Draw 1. Magic drawn may be played at once, free; if you do, draw again.
does-hopper = One rival sacrifices a hero.
does-fluffy = Destroy 2 heroes, of one rival or two.
does-spooky = Every rival sacrifices a hero.
does-wiggles = Steal a rival’s hero, and roll for it at once, free.
does-whiskers = Steal one hero, then destroy another.
does-mask = The wearer’s class becomes { $role }. Its effect stays the same.
does-really-big-ring = Rolls for the wearer get +2.
does-particularly-rusty-coin = When a roll for the wearer fails, its owner draws 1.
does-decoy-doll = Is discarded in place of a wearer about to be destroyed or sacrificed.
does-curse-of-the-snakes-eyes = Rolls for the wearer get −2.
does-suspiciously-shiny-coin = When a roll for the wearer succeeds, its owner discards 1.
does-sealing-key = Nobody can roll for the wearer. Its class still counts.
does-call-to-the-fallen = Take a hero out of the discards.
does-critical-boost = Draw 3, then discard 1.
does-destructive-spell = Pay 1 card from your hand to destroy a rival’s hero.
does-enchanted-spell = For the rest of this turn, your rolls get +2.
does-entangling-trap = Pay 2 cards from your hand to steal a rival’s hero.
does-forced-exchange = Steal a rival’s hero, then give that rival one of yours.
does-forceful-winds = Every item in play goes to the hand of its wearer’s owner.
does-winds-of-change = One item in play goes to the hand of its wearer’s owner. You draw 1.
does-modifier = Once the dice are down, change anyone’s total by { $values }. It costs no point.
does-challenge = Contest a rival’s hero, item or magic. You both roll: tie or beat them and it is discarded.
does-charismatic-song = Your rolls for heroes get +1.
does-fist-of-reason = Your rolls in challenges get +2.
does-protecting-horn = Each modifier of yours shifts the roll by a further +1 or −1, as you choose.
does-divine-arrow = Your attacks get +1.
does-shadow-claw = Once a turn, 1 point lets you pull a card from a rival.
does-cloaked-sage = Draw 1 after every magic card of yours.
does-abyss-queen = Every modifier that a rival puts on your roll also gives it +1.
does-anuran-cauldron = All your rolls get +1.
does-arctic-aries = You may draw 1 after each of your hero rolls that succeeds.
does-bloodwing = Whoever challenges you discards 1.
does-corrupted-sabretooth = You may steal any hero that you were about to destroy.
does-crowned-serpent = You may draw 1 whenever anyone plays a modifier.
does-dark-dragon-king = Your rolls for heroes get +1.
does-dracos = You may draw 1 whenever a hero of yours is destroyed.
does-malamammoth = Any item that you draw may be played at once, free.
does-mega-slime = From your next turn on, you have 4 action points.
does-orthus = Any magic that you draw may be played at once, free.
does-rex-major = Show a modifier as you draw it to draw 1 more.
does-terratuga = Nobody can destroy your heroes.
does-titan-wyvern = Your rolls in challenges get +1.
does-warworn-owlbear = Nobody can challenge your items.

## A word or two for the face of a card

gist-nap = Zzz
gist-draw = Draw { $count }
gist-draw-up = Up to { $count }
gist-pull = Pull { $count }
gist-steal = Steal
gist-destroy = Destroy
gist-swap = Swap
gist-tribute = Tribute
gist-discard = Discard
gist-sacrifice = Sacrifice
gist-recover = Recover
gist-boost = Rolls +{ $count }
gist-ward = Protect
gist-look = Look
gist-unequip = Unequip
gist-equip = Equip

## Monsters, rolls and parties

needs = Needs { $needs }.
needs-class = a { $role } (hero or leader) and one other hero
needs-heroes = { $count ->
        [one] 1 hero
       *[other] { $count } heroes
    }
stakes = Slain on { $slay }. On { $danger }, { $penalty }.
penalty-discard = you discard 2
penalty-sacrifice = you sacrifice a hero
reward = Its slayer draws { $count }.
skill = Once slain: { $skill }
hero-odds = Needs { $need }+ · { $chance }% chance
hero-bonus = Bonus to the roll: { $value }.
attack-odds = Your odds: { $chance }% to slay, { $risk }% to pay the penalty.
copies = Copies in the deck: { $count }.
wears = Wears { $card }.
aimed-at = Aimed at { $names }.
verdict-open = For now: { $result }
verdict-closed = Result: { $result }
verdict-success = success
verdict-failure = failure
verdict-slain = slain
verdict-penalty = penalty
verdict-miss = no effect
verdict-stopped = card stopped
verdict-stands = card stands
party-classes = Classes, { $count } of 6: { $roles }.
party-slain = Monsters slain: { $cards }.
party-hand = Cards in hand: { $count }.
party-known = Known to hold: { $cards }.
board-piles = Deck: { $deck }. Discards: { $discards }.
board-points = Action points left to { $seat }: { $count }.
deck-top = On top of the deck: { $cards }.
on-offer = On offer

## The table

part-monsters = Monsters and piles
part-stage = The play or roll in progress
part-hand = Your hand
do-horn = Shift it by { $value }
touch-modify = Touch the roll to change.
touch-pull = Touch the rival to pull a card from.
touch-equip = Touch the hero who will wear it.
monsters-left = Monsters still in the deck: { $count }.
deck = Deck
discards = Discards
pile-count = Cards: { $count }.
points = Action points
points-help = 1 point draws, plays a card or rolls for a hero; 2 attack; 3 redraw the hand.
redraw = Redraw
redraw-help = For 3 points, discard your whole hand and draw 5.
the-roll = The roll
stage-idle = Slay 3 monsters, or end your turn with all 6 classes in your party.
stage-played = Open to a challenge
hand-empty = No cards in hand
stat-monsters = Monsters slain
stat-classes = Classes
stat-heroes = Heroes
stat-cards = Cards in hand
ending-monsters = { $seat } has slain a third monster.
ending-classes = { $seat } ended a turn with all six classes.
ending-cap = Nobody won in 100 rounds.

## Prompts

prompt-now = You must { $task }.
prompt-challenges = Challenge { $card }?
prompt-modifiers = Play a modifier on this roll?
prompt-reactions = Waiting for { $names } to react or pass.
task-leader = choose a leader
task-turn = spend { $count ->
        [one] 1 action point
       *[other] { $count } action points
    }
task-challenges = challenge { $card } or pass
task-modifiers = play a modifier or pass
task-horn = shift the roll by 1 more
task-free-roll = take the free roll for { $card }, or not
task-aim-steal = name a hero to steal
task-aim-destroy = name a hero to destroy
task-aim-item = name the hero who loses its item
task-aim-pull = name a rival to pull from
task-aim-rival = name a rival for { $card }
task-must-play = play { $wanted } if possible
task-may-play = play the new card if it is { $wanted }, or skip
task-may-show = show { $wanted } just drawn, or skip
task-drawn = use a monster’s skill on a card just drawn, or skip
task-may-draw = draw for { $card }, or skip
task-discard = discard { $count ->
        [one] a card
       *[other] { $count } cards
    }
task-give = give a card to { $rival }
task-give-hero = give a hero to { $rival }
task-look = look at the hand of { $rival }
task-seize = take a card from { $rival }
task-recover = take { $wanted } from the discards
task-salvage = take one of the cards just discarded
task-keep = keep one of the top cards
task-stack = choose the card that goes on top
task-destroy = destroy or steal { $card }
task-sacrifice = sacrifice a hero

## Actions. $cost is 1 for an action of the turn and 0 for one that an effect gives.

do-leader = Lead with { $card }
do-draw = { $cost ->
        [0] Draw
       *[1] Draw a card (1 point)
    }
do-redraw = Discard your hand and draw 5 (3 points)
do-end = End turn
do-pass = Pass
do-skip = Skip
do-not-roll = Don’t roll
do-done = Done
do-play = { $cost ->
        [0] Play { $card } (free)
       *[1] Play { $card } (1 point)
    }
do-equip = { $cost ->
        [0] Put { $card } on { $hero } (free)
       *[1] Put { $card } on { $hero } (1 point)
    }
do-roll = { $cost ->
        [0] Roll: { $chance }%
       *[1] Roll for { $card }: { $chance }% (1 point)
    }
do-attack = Attack: { $chance }% to slay, { $risk }% penalty (2 points)
do-pull = Pull a card from { $seat } (1 point)
do-choose = Choose { $seat }
do-target = Aim at { $card }
do-challenge = Challenge: { $chance }%
do-modify = { $value } for { $seat }: total { $total }, { $result }
do-discard = Discard { $card }
do-give = Give { $card }
do-take = Take { $card }
do-top = Put { $card } on top
do-show = Show { $card }
do-sacrifice = Sacrifice { $card }
do-destroy = Destroy
do-steal = Steal

## The log

log-leader = { $seat } leads with { $card } ({ $role }).
log-turn = { $seat } begins a turn.
log-draw = { $seat } draws { $count ->
        [one] a card
       *[other] { $count } cards
    }.
log-got = You get: { $cards }.
log-saw = You see: { $cards }.
log-passed = The card: { $cards }.
log-reshuffle = The discards are shuffled into a new deck.
log-redraw = { $seat } discards a hand of { $count } to redraw.
log-play = { $seat } plays { $card }.
log-equip = { $seat } plays { $card } on { $card_on }.
log-challenge = { $seat } challenges { $card }.
roll-bonus = , and cards add { $value }
log-roll-hero = { $seat } rolls { $first } and { $second } for { $card }{ $added }: total { $total }.
log-roll-attack = { $seat } attacks { $card } with { $first } and { $second }{ $added }: total { $total }.
log-roll-challenge = { $seat } rolls { $first } and { $second }{ $added }: total { $total }.
log-aim-hero = { $seat } aims at { $card }.
log-aim-rival = { $seat } aims at { $seat_at }.
log-modify = { $seat } plays { $value }: { $seat_of } is now at { $total }.
log-adjust = { $card } adds { $value }: { $seat_of } is now at { $total }.
log-time-up = Time is up, and everyone else passes.
log-success = { $card } succeeds with { $total }.
log-failure = { $card } fails with { $total }.
log-slain = { $seat } slays { $card } with { $total }!
log-penalty = { $card } strikes back at a total of { $total }.
log-miss = { $card } shrugs off a total of { $total }.
log-stopped = The challenge wins, { $attack } to { $defence }: { $card } is discarded.
log-stands = The challenge loses, { $attack } to { $defence }: { $card } stands.
log-monster = { $card } appears.
log-show = { $seat } shows { $card }.
log-discard = { $seat } discards { $card }.
log-give = { $seat } gives a card to { $seat_to }.
log-pull = { $seat } pulls a card from { $seat_from }.
log-swap = { $seat } swaps hands with { $seat_with }.
log-peek = { $seat } looks at the hand of { $seat_at }.
log-seize = { $seat } takes a card from { $seat_from }.
log-recover = { $seat } takes { $card } from the discards.
log-scout = { $seat } looks at the top { $count ->
        [one] card
       *[other] { $count } cards
    } and keeps one.
log-stack = You leave { $card } on top.
log-steal = { $seat } steals { $card } from { $seat_from }.
log-give-hero = { $card } goes from { $seat } to { $seat_to }.
log-destroy = { $seat } destroys { $card }, a hero of { $seat_of }.
log-sacrifice = { $seat } sacrifices { $card }.
log-decoy = The Decoy Doll is discarded in place of { $card }.
log-to-hand = { $card } goes to the hand of { $seat }.
log-end-monsters = { $seat } wins with three monsters.
log-end-classes = { $seat } wins with all six classes.
log-end-cap = The game stops after 100 rounds.

## Refusals

refused-leader-first = Everyone chooses a leader first.
refused-no-thief = The Thief leader sits out a game for two.
refused-leader-taken = That leader is taken.
refused-leader-stays = You keep your leader for the whole game.
refused-nothing-to-challenge = A challenge answers a rival’s hero, item or magic just as it is played, and only once.
refused-not-in-hand = You do not hold { $card }.
refused-window-open = Everyone may react first. Pass if you have nothing to add.
refused-not-that-card = This effect cannot use that card.
refused-not-that-rival = Choose a rival who has something to lose.
refused-must-play = This effect is not optional: you have a card that you can play.
refused-effect-first = Finish the effect in progress first.
refused-no-roll = A modifier is played on a roll, after the dice are thrown.
refused-which-roll = Name the challenger or the defender in a challenge, and neither in any other roll.
refused-nothing-asks = No effect calls for that now.
refused-points = That costs { $cost } action points, and you have { $count }.
refused-no-cards = The deck and the discards are both empty.
refused-not-thief = Only the Thief leader can pull a card as an action.
refused-pulled = The Thief leader pulls only once a turn.
refused-requirement = To attack { $card } you need { $needs }.
refused-no-monster = { $card } is not among the monsters in the middle.
refused-not-yours = { $card } is not in your party.
refused-rolled = { $card } has already been rolled for this turn.
refused-sealed = The Sealing Key stops all rolls for { $card }.
refused-price = { $card } needs { $count ->
        [one] another card
       *[other] { $count } other cards
    } in your hand to pay with.
refused-no-wearer = An item goes on a hero who is in a party.
refused-one-item = A hero wears one item, and it cannot be replaced.
refused-own-hero = This effect takes a rival’s hero, not yours.
refused-named = { $card } is already a target.
refused-protected = { $card } is protected from this effect.
