## Why a hint is a good move.

because-it-is-blind = The coach cannot read, so this one is yours. Go by what you have read, which you can search.
because-agree = Going along keeps the story moving, but disagree if you have read something that points elsewhere.
because-free-lead = It is the newest lead that costs nothing but time.
because-fresh-lead = It has a price, but it is among your newest leads.
because-time = You have time for { $count ->
        [one] one more encounter
       *[other] { $count } more encounters
    }, so prefer any lead that bears on your goal.
because-flip = The back of a card tells you more and takes no time, and you cannot come back to it.
because-leave = You cannot pay for the back of this card as things stand.
because-redraw = Drawing again may spare you the consequence, which would cost experience.
because-accept = Accepting keeps the skill for later.
because-exchange = It gives you a resource that you are short of.
because-report = No lead is left that you can open as things stand.
because-learn = A skill helps in every chapter to come, and experience has no other use.
because-close = There is no skill left that you can afford.
because-take = Any character will do: they all read the same story.
because-begin = Everyone has a character, and the rest come along as advocates.
part-paths = The paths that you took
paths-opened = Encounters, in the order opened
paths-thread = What led to what
paths-untaken = Leads that you did not follow
paths-flipped = turned over
paths-found = Found: { $title }
because-reset = The story is over, and going back to a chapter lets you try other paths.

## Each kind of decision, the first time that it comes up.

first-characters = Touch a character to play them, and begin when everyone has one. Each brings a different resource to the group’s pool. You all read the same story, so choose freely.
first-together = Every choice is the group’s: one of you proposes, and the others answer. Press a button to agree or to disagree. You may also propose something else, and if you cannot agree, one player decides for all.
first-encounters = Each lead opens an encounter to read, and takes one step of your time. Touch a lead under the page to see its price. You cannot follow them all, so keep your goal in mind.
first-flips = This card has more on its back, usually at a price. Choose to turn it over or to leave it. It takes no time, and the offer will not come again.
first-caution = You have drawn a consequence, but a skill lets you put it back and draw again. Choose one or the other. Each consequence costs experience at the end of the chapter.
first-questions = The report asks what you have found out. Touch the answer that you believe. Everything that you have read is in the file, and you can search it.
first-proposals = Now you advise on what should be done. Touch the course that you favour. There is no right answer, but later chapters will remember it.
first-skills = Experience buys skills that last for the campaign. Touch one to learn it, or close the chapter. What you do not spend is kept.
first-time = When your time runs out, the chapter ends with a report. To stop early, open the pigeon’s tab. Unused time gains you nothing, so read on while you can.
first-exchanges = You can trade resources in the pool for one that you lack. Touch the resource that you want, and then those to give. You lose on the deal, so wait until a lead asks for it.
first-reset = You can go back to the start of a chapter and play it afresh. The reset is in the pigeon’s tab. All that happened since is undone, so agree on it first.
