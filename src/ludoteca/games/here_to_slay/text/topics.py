"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

TOPICS = {
    "leaders": Topic("leaders", "leader"),
    "turn": Topic("turn", "@turn"),
    "playing": Topic("heroes", "play@turn"),
    "rolling": Topic("heroes", "roll"),
    "attacks": Topic("attacks", "attack"),
    "items": Topic("items", "equip"),
    "challenges": Topic("challenges", "@challenges"),
    "modifiers": Topic("modifiers", "@modifiers horn"),
    "targets": Topic("effects", "target choose steal destroy"),
    "losing": Topic("effects", "discard give sacrifice"),
    "taking": Topic("effects", "take top"),
    "extras": Topic("effects", "@must-play @may-play @may-show @drawn @may-draw @look"),
    "redraw": Topic("redraw", "redraw"),
}
