"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

TOPICS = {
    "first-hand": Topic("setup", "@first-hand"),
    "arrange": Topic("setup", "@arrange"),
    "roll": Topic("turn", "@roll"),
    "act": Topic("turn", "@act"),
    "settlements": Topic("settlements", "road settlement @settle @scout"),
    "cities": Topic("cities", "city"),
    "sites": Topic("sites", "build @site"),
    "trading": Topic("trading", "trade ship mint"),
    "actions": Topic("actions", "play@act"),
    "pay": Topic("storage", "@pay @save @give"),
    "gain": Topic("storage", "@gain @stash @tithe @take @haggle @raid"),
    "hand": Topic("hand", "@draw @shed"),
    "exchange": Topic("exchange", "@exchange"),
    "search": Topic("exchange", "@fetch @keep @library @recover @betray"),
    "attacks": Topic("attacks", "@lose @sink @burn @under @riot @name @purge @plead"),
    "effects": Topic("actions", "@relocate @swap-site @swap-region @doctor @buy"),
}
