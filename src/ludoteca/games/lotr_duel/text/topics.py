"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

TOPICS = {
    "turn": Topic("turn", "@turn"),
    "costs": Topic("costs", "play"),
    "coins": Topic("coins", "discard"),
    "winning": Topic("winning", "@turn"),
    "landmarks": Topic("landmarks", "landmark"),
    "units": Topic("units", "place"),
    "ents": Topic("alliances", "@ents"),
    "move": Topic("manoeuvres", "move"),
    "kill": Topic("manoeuvres", "kill"),
    "summon": Topic("alliances", "summon"),
    "alliances": Topic("alliances", "keep"),
    "raze": Topic("fortresses", "raze"),
    "salvage": Topic("discards", "salvage"),
    "bonus": Topic("quest", "decline"),
    "destroy": Topic("landmarks", "destroy"),
}
