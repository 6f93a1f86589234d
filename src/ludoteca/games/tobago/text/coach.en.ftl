## Why a hint is a good move.

because-start = From there one drive reaches { $share }% of the island, so few treasures will be far away.
because-raise = Raising it earns you an extra compass rose, and that rose has first pick of the cards.
because-keep-amulet = Keep your amulet: it can buy a better action later, or ward off a curse.
because-end = Nothing more that you can do this turn would bring you nearer to any gold.
because-exchange = The clues that you hold would gain you little just now, and a new hand should fit the maps better.
because-exchange-stuck = None of your clues fits any map, so you need new ones.
because-amulet-clue = An extra clue is worth the amulet.
because-amulet-drive = An extra drive is worth the amulet.
because-amulet-remove = Removing a marker is worth the amulet.
because-rose = It puts your compass rose on the { $map } map, for a share of that treasure, and { $count ->
        [one] pins it down
       *[other] leaves { $count } possible sites
    }.
because-narrows = It { $count ->
        [one] pins the { $map } treasure down
       *[other] cuts the { $map } map to { $count } sites
    }.
because-on-site = You are then standing on the { $map } treasure, ready to raise it.
because-first-there = You are then placed to reach the { $map } treasure before anyone else.
because-amulet = It picks up an amulet, which buys an extra action or wards off a curse.
because-nearer = It leaves you well placed for the treasures and amulets on the island.
because-central = From there much of the island is one drive away, wherever the next treasure turns up.
because-take = A sure { $gold } gold is as much as this rose can expect from the cards still to come.
because-pass = Your rose can expect more than { $gold } gold by waiting, even allowing for a curse.
because-lose-amulet = An amulet is worth less to you now than your best card, of { $gold } gold.
because-lose-gold = Your best card is only { $gold } gold, and an amulet should earn more than that.
because-reveal = The sharing starts when you turn the first card.
because-reopen = Any clue puts your rose on the new map, and this one leaves you the most useful hand.

## Each kind of decision, the first time that it comes up.

first-start = Choose where your vehicle starts by touching any hex of the island. Crossing one area of terrain takes a single leg, so a big area near the middle keeps everything close.
first-clues = On your turn you play a clue or drive. Touch a clue in your hand, then a lit map: it rules out sites and adds your compass rose. Each rose earns a treasure card, so early on play clues.
first-raising = You are on the only site left for a treasure, so you can raise it. Press the button to raise it. You add one more rose, which gets first pick.
first-driving = Instead of a clue you can drive up to three legs: a leg is any move within an area, or a step into the next. Touch Drive or your vehicle, then a lit hex. Drive when a treasure is located or an amulet is in reach.
first-exchange = You can spend your turn swapping your whole hand. Touch Change. Do it only when none of your clues fits a map.
first-end = After your action you may still spend amulets, or raise a treasure that you stand on. When you have finished, press End turn.
first-reveal = Everyone with a rose has peeked at one card for each, and the cards are now shuffled. Touch the pile to turn the first. Remember what you saw.
first-sharing = Each card is offered to the roses in turn, the newest first. Touch the card to take it and use up your rose, or press Pass to wait for a better one. If you peeked at a curse, take what you can.
first-curses = A curse ends the sharing, and you still had a rose waiting. Choose what you will pay: an amulet, or your best gold card. An amulet is usually the cheaper.
first-reopening = The treasure is shared, and it falls to you to start its map afresh. Touch a clue, then the map. It is a free rose, so use the clue that is hardest to play elsewhere.
first-remove = Your amulet rules out one site of a treasure. Touch the marker to remove. With two left, leave the one that you can reach first.
first-amulets = An amulet buys an extra clue, an extra drive, a new hand or the removal of a marker. Touch a green button above your hand. Keeping one also protects your gold from a curse.
