title = Aduana
summary = Pasa mercancías ante tu vecino, y di lo que quieras sobre lo que lleva la caja.
how-to-play =
    Quien comercia pone una carta boca abajo en la caja y la declara, diciendo la verdad o no. El pescado vale 1 moneda, el queso 2, la miel 3 y una gema 5. El siguiente jugador elige:

    - **Confiar.** Quien comercia gana lo que vale lo declarado.
    - **Inspeccionar.** Si dijo la verdad, gana lo mismo y cobra la multa a quien inspecciona. Si mintió, no gana nada y le paga la multa.

    Después roba una carta, y comercia el siguiente. Tras cinco rondas, gana quien tenga más monedas.

task-ship = enviar una carta y declararla
task-check = confiar o inspeccionar la caja
action-ship = Enviar { $a } como { $b }
list-ship-2 = Declarar como
option-fine = Multa

name-fish = Pescado
name-cheese = Queso
name-honey = Miel
name-gem = Gema
name-trust = Confiar
name-inspect = Inspeccionar
name-round = Ronda
name-fine = Multa
name-trader = Comercia
name-declared = Declarado
name-crate = Caja
name-deck = Mazo
name-shipped = Enviado
name-coins = Monedas
name-hand = Mano

about-fish = Vale 1 moneda.
about-cheese = Vale 2 monedas.
about-honey = Vale 3 monedas.
about-gem = Vale 5 monedas.

log-declare = { $seat } declara: { $goods }.
log-trust = { $seat } confía en { $seat_trader }, que gana { $coins }.
log-honest = { $seat } encuentra lo declarado ({ $goods }) y paga la multa. { $seat_trader } gana además { $coins }.
log-caught = { $seat } encuentra otra cosa ({ $goods }), y { $seat_trader } paga la multa.
