title = Dune: House Secrets
option-story = Story
our-story = An original story, written for Ludoteca
result-completed = The chapter is complete
result-truncated = The chapter is reset
result-lost = The chapter is abandoned
prompt-over = The chapter is over.
refused-game-over = The chapter is over.
go-on = On to the next chapter
try-again = Play it again
prompt-you = Time to { $task }.

## Components

resource-weapon = weapon
resource-spice = spice
resource-water = water
resource-subterfuge = subterfuge
resource-wild = wild
resource-experience = experience
skill-supply = Supply
skill-barter = Barter
skill-caution = Caution
skill-contacts = Contacts
chapter = { $number ->
        [0] Prologue
        [one] Chapter 1
       *[other] Chapter { $number }
    }: { $title }
kind-intro = { $number ->
        [0] Prologue
        [one] Chapter 1
       *[other] Chapter { $number }
    }
kind-front = Encounter { $number }, { $place }
kind-back = Back of { $number }, { $place }
kind-asset = Asset { $number }
kind-extra = You have been noticed
kind-ending = The end
price-free = free
price-draw = draw a token: 2 in 5 are consequences
price-resource = costs 1 { $resource }
advocate = advocate
character-free = { $character } has not been chosen.
character-advocate = { $character } is an advocate.
character-played = { $seat } plays { $character }.

## The table

part-reading = The open card
part-recap = The story so far
part-file = All that you have read
part-tracks = Tracks and the report
part-town = The town
part-crew = The characters
part-case = The case board
part-pool = The pool
part-options = Your options
proposed-by = Backed by { $names }
lead-price = It takes 1 time.
lead-price-resource = It takes 1 time and 1 { $resource }.
flip-price = To flip it: { $price }.
report-warning = No more leads can be opened in this chapter.
reset-warning = All progress since then is dropped.
track-time = Time
track-consequences = Consequences, and the experience (★) you earn
recap = The story so far
so-far = Done so far: { $names }. Time left: { $count }.
search = Search for a name or a word
goal-main = Goal: { $goal }
goal-side = Also: { $goal }
where-next = Where next? There is time for { $count ->
        [one] one more
       *[other] { $count } more
    }.
new = new
now-or-never = Flip this card? It is now or never.
drew-a-consequence = You have drawn a consequence. Use Caution?
event-safe = A token is drawn: safe.
event-consequence = A consequence.
event-caution = Caution puts a consequence back.
report = Status report
question = Status report: question { $number } of { $count }
verdict = What really happened
right = You were right
wrong = You were wrong
proposal = Your proposal, which will change the story
debrief = Before the next chapter
reset = Reset a chapter
no-leads = No lead points here just now.
row-encounters = Encounters opened
row-answers = Right answers
row-experience = Experience earned
text-tracks = Time { $time }. Consequences { $count } of { $last }.
text-pool = Pool: { $names }. Experience { $count }.
about-cast = Take a character each, for the whole campaign; alone, take as many as you like. Each adds 1 of their resource to the pool, and can turn any two resources into it. Those left over are advocates, who add 2 and do no more.
about-debrief = You have { $count } experience. Spend it on skills or keep it, and then close the chapter.
about-supply = 1 more of their resource at the start of each chapter.
about-barter = Once a chapter, their exchange takes only one resource.
about-caution = Once a chapter, put a consequence back and draw again.
about-contacts = 1 wild at the start of each chapter.
about-wild = A wild pays for any one resource. It is spent only when you have none of the right kind.
about-experience = It is earned at the end of each chapter, and buys skills.
about-resource = Some leads and flips cost this. If { $character } is played, any two other resources can be exchanged for it.
about-lead = Opening it takes 1 time.
about-time-left = Time left: { $count }
about-time = Each encounter takes 1. There are always more leads than time, and at 0 you make your report.
about-consequences = Consequences: { $count }, which leaves { $amount } experience
about-draws = Of the five tokens, two are consequences. The last space brings an extra scene, and the chapter goes on.
about-report = It comes when time runs out, or sooner if you choose. You cannot open anything more in this chapter afterwards.
about-reset = Everything goes back to how it stood when that chapter began. All later progress is dropped.

## Prompts

task-cast = choose a character
task-leads = choose a lead
task-flip = decide whether to flip the card
task-caution = decide whether to draw again
task-questions = answer the report’s question
task-proposals = make the report’s proposal
task-debrief = buy skills, or close the chapter
task-agree = answer { $seat }, who proposes “{ $proposal }”
task-settle = settle the dispute by choosing for everyone
do-take = Play { $character }
do-choose = Choose this
do-propose = Propose this
do-begin = Begin
do-agree = Agree
do-dispute = Disagree
do-wait = Let others choose
do-exchange = Exchange { $first } and { $last } for { $resource }
about-giving = An exchange takes two resources, which may be alike. A barter takes one.
give-for = Touch each resource to give for { $resource }.
do-barter = Barter { $first } for { $resource }
do-leave = Leave it
do-redraw = Put it back and draw again
do-accept = Take the consequence
do-report = Stop here and make the report
do-learn = { $character } learns { $skill }, for { $count } experience
do-close = Close the chapter
do-reset = Go back to the start of { $title }

## The log

log-take = { $seat } plays { $character }.
log-read = { $card }.
log-pay = You pay 1 { $resource }.
log-gain = You gain 1 { $resource }.
log-lose = You lose 1 { $resource }.
log-exchange = You exchange { $resource_first } and { $resource_last } for { $resource }.
log-barter = You barter { $resource_first } for { $resource }.
log-unflipped = The back of the card stays closed.
log-safe = A token is drawn: safe.
log-consequence = A consequence: the marker is on { $count }.
log-caution = Caution puts a consequence back.
log-deliberation = Time is short. Stop and talk over what you know, and what you still need.
log-dispute = { $seat } disagrees, so { $seat_arbiter } decides.
log-report = It is time for the status report.
log-verdict = Right answers: { $count }.
log-experience = You earn { $count } experience.
log-learn = { $character } learns { $skill }.
log-reset = The chapter is reset.

## Refusals

refused-not-now = Not now. You must { $task }.
refused-yours-to-decide = There is nobody to consult: this choice is yours.
refused-cannot-agree = Nothing has been proposed.
refused-cannot-dispute = Make a proposal of your own first.
refused-cannot-wait = The others are waiting for you.
refused-just-agree = That has been proposed already, so just agree.
refused-had-your-say = You have made your proposal. Now agree to the other, or disagree.
refused-cannot-pay = That costs 1 { $resource }, and the pool has none and no wild.
refused-read-already = That encounter has been resolved. You can read it again for free.
refused-no-such-lead = You have no lead with that number.
refused-advocate = { $character } is an advocate, and advocates have no exchange and no skills.
refused-too-few = The pool does not hold enough for that exchange.
refused-no-barter = That needs an unused Barter skill.
refused-story-over = The story is over, so there is no more use for skills.
refused-learned = That skill has been learned already.
refused-inexperienced = That costs { $count } experience, and you have { $amount }.
refused-taken = That character has been taken.
refused-choose-first = Everyone needs a character first.
refused-not-played = You have not reached that chapter.
refused-no-such-option = That is not one of the options.
