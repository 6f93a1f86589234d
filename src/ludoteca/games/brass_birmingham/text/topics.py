"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

TOPICS = {
    "turn": Topic("turn", "@action"),
    "card": Topic("cards", "@card"),
    "build": Topic("build", "build"),
    "sell": Topic("sell", "sell @another-sale"),
    "links": Topic("links", "link@action"),
    "loan": Topic("loan", "loan"),
    "develop": Topic("develop", "develop"),
    "scout": Topic("scout", "scout @set-aside"),
    "cubes": Topic("coal", "@coal @iron"),
    "beer": Topic("beer", "@beer @rail-beer"),
    "merchants": Topic("merchants", "@merchant"),
    "rails": Topic("rails", "@second-rail"),
    "shortfall": Topic("shortfall", "@shortfall"),
    "scoring": Topic("scoring", "next"),
}
