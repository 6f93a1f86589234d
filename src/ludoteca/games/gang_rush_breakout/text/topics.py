"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

TOPICS = {
    "cars": Topic("cars", "car"),
    "start": Topic("setup", "start"),
    "placing": Topic("placing", "place"),
    "roll": Topic("dice", "roll"),
    "dice": Topic("dice", "keep reroll set"),
    "repair": Topic("damage", "repair"),
    "speed": Topic("speed", "speed"),
    "spins": Topic("spins", "u-turn"),
    "driving": Topic("driving", "drive"),
    "shooting": Topic("shooting", "shoot"),
    "shop": Topic("shop", "buy"),
    "selling": Topic("selling", "end"),
    "crane": Topic("river", "crane"),
    "ramps": Topic("ramps", "ramp"),
    "bonuses": Topic("bonuses", "use"),
}
