"""Where each space lies in the picture of the bridge, which has the finish at the top."""

from ludoteca.games.gang_rush_breakout.rules.components import LENGTH, NAMES

WIDTH, LANE, ROW = 450, 68, 64
HEIGHT, BANK = ROW * (LENGTH + 2.5), (WIDTH - 5 * LANE) / 2
CENTRES = {
    space: (BANK + LANE * (space % 5 + 0.5), HEIGHT - ROW * (space // 5 + 1) / 2) for space in NAMES
}
