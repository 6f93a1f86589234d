"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

TOPICS = {
    "party": Topic("party", "class"),
    "quest": Topic("campaign", "quest"),
    "levels": Topic("levels", "learn perk"),
    "shop": Topic("shop", "@shop"),
    "events": Topic("events", "@stroll @event"),
    "travel": Topic("campaign", "travel"),
    "goals": Topic("goals", "goal"),
    "packing": Topic("packing", "@pack @leave"),
    "start": Topic("packing", "@start"),
    "choosing": Topic("choosing", "cards"),
    "turn": Topic("turn", "@turn"),
    "movement": Topic("movement", "@move @route"),
    "attacks": Topic("attacks", "@aim @more"),
    "elements": Topic("elements", "consume @extras"),
    "push-pull": Topic("push-pull", "@push @pull"),
    "placing": Topic("summons", "@spot"),
    "damage": Topic("damage", "@suffer @lose-another @dodge @guard"),
    "rests": Topic("rests", "rest @long-rest @short-rest @last-rest"),
    "cards": Topic("rests", "@recover @discard"),
    "ties": Topic("ties", "@tie @pick @order @sequence @landing"),
    "items": Topic("items", "use"),
    "active": Topic("active", "dismiss"),
}
