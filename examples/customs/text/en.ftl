summary = Ship goods past your neighbour, and say whatever you like about what is in the crate.
how-to-play =
    The trader puts a card face down in the crate and declares it, truthfully or not. Fish is worth 1 coin, cheese 2, honey 3 and a gem 5. The next player then chooses:

    - **Trust.** The trader gains what the declared goods are worth.
    - **Inspect.** An honest trader gains the same, and the inspector pays them the fine. A liar gains nothing, and pays the fine to the inspector.

    The trader draws a card, and the next player trades. After five rounds, the richest wins.

task-ship = ship a card, and declare it
task-check = trust the trader or inspect the crate
action-ship = Ship { $a } as { $b }
list-ship-2 = Declare it as

about-fish = Worth 1 coin.
about-cheese = Worth 2 coins.
about-honey = Worth 3 coins.
about-gem = Worth 5 coins.

log-declare = { $seat } declares: { $goods }.
log-trust = { $seat } trusts { $seat_trader }, who gains { $coins }.
log-honest = { $seat } finds the declared { $goods }, and pays the fine. { $seat_trader } also gains { $coins }.
log-caught = { $seat } finds { $goods } instead, and { $seat_trader } pays the fine.
