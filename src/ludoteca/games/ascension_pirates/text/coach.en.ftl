## Why a hint is a good move.

because-all = Play your cards first: it costs nothing, and then you know what you have to spend.
because-play-first = This card acts on your hand, so play it while you still have cards to choose from.
because-use = It works once a turn, and is wasted if you leave it.
because-thukal = Thukal is worth { $count } honor, and then works for you every turn.
because-cultist = Spare power is lost at the end of the turn, and the Cultist turns it into honor.
because-monster = Defeating it earns { $count } honor at once.
because-honor = It is worth { $count } honor at the end.
because-late-honor = So late in the game a card counts mainly for its honor, and this one is worth { $count }.
because-hero = It is stronger than your average card, and you should get to play it about { $count ->
        [one] once
       *[other] { $count } times
    }.
because-artifact = It stays in play, and should work for you about { $count ->
        [one] once
       *[other] { $count } times
    }.
because-hoard = It comes with { $count ->
        [one] the treasure
       *[other] the { $count } treasures
    } under it.
because-anchor = Your ship is beside it, so you also get its anchor bonus ({ $anchor }).
because-anchorage = Beside { $card }, taking it also gives its anchor bonus ({ $anchor }).
because-crew = Beside { $card }, your crew can pay the { $count } that you lack for it.
because-beside = It puts you beside { $card }, one of the best prizes within reach.
because-on-the-way = It is on the way to { $card }, which your next move can reach.
because-alongside = It brings you alongside { $seat }, whom you can board for a treasure.
because-stars = Sailing sets off the bonus of a card that you have played.
because-flee = It gets you out of the Abyss before Thukal takes a treasure.
because-board = You gain a treasure and { $seat } loses one, so it counts twice.
because-enough-runes = With those runes you can afford a card in the row that was out of reach.
because-enough-power = With that power you can defeat a monster in the row that was out of reach.
because-gain-runes = Runes can always go towards one of the cards that are always on sale.
because-gain-power = Neither brings a card in the row within reach, and power can always go on the Cultist.
because-banish = It is weaker than your average card, so without it you draw your good ones more often.
because-keep-deck = Each of these cards is still worth more to you than a thinner deck.
because-scuttle = It is the card in the row that is of least use to you, and a better one may take its place.
because-skip = None of the choices would gain you anything.
because-discard = It is the card that would bring you least.
because-least = It is the one that you will miss least.
because-end = Nothing that you can still afford would improve your deck or your score.
because-end-toll = Thukal will take a treasure, but nothing that you can still do would be better.

## Each kind of decision, the first time that it comes up.

first-launch = Your ship starts on any space: touch one. Each lies beside a card in the row, and your crew can help to pay only for that card. Start beside one that you want.
first-playing = Your cards give runes to acquire cards and power to defeat monsters. Touch them one by one, or press Play all. There is seldom a reason to hold one back.
first-acquiring = Runes buy heroes and artifacts, which go to your discards and come round later. Touch a lit card to see its price. Buy strong cards early, and cards with much honor late.
first-defeating = Power defeats monsters, for honor at once. Touch a lit monster. The Cultist is always there for power that is left over.
first-sailing = You can sail to a joined space: touch it. Beside a card, your crew can help to pay for it and you get its anchor bonus. So sail first, and spend afterwards.
first-artifacts = Artifacts and some treasures stay in front of you and work once a turn. They wait beside your hand: touch one to use it. Check them before you end each turn.
first-boarding = You share a space with a rival who has treasure, so you can board. Touch the two ships to see the price. They choose which treasure to hand over.
first-end = When you have finished, press End turn to draw a new hand. Runes and power that you have not spent are lost, but crew is kept.
first-either = This card gives runes or power, as you choose. Press the one that you want. Look at the row to see which would bring a card within reach.
first-banishing = You may banish a card from your hand or discards, for good. Touch it, or skip. Losing your weak starting cards makes the good ones come round sooner.
first-scuttle = You may banish a card from the row, and a new one takes its place. Touch it, or skip. Remove something that a rival wants and you cannot afford.
first-free = An effect lets you take a card without paying, up to a cost. Touch a lit one. The dearest is usually best, above all with treasure under it.
first-losing = You must give up one of these cards, and you choose which. Touch the one that does least for you.
