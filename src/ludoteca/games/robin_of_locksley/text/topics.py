"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

TOPICS = {
    "corners": Topic("corners", "corner"),
    "jump": Topic("jump", "jump"),
    "bard": Topic("bard", "step"),
    "selling": Topic("selling", "sell"),
    "bribes": Topic("bribes", "bribe"),
    "end": Topic("refill", "end"),
    "goal": Topic("goal", "ransom"),
    "refill": Topic("refill", "fill"),
}
