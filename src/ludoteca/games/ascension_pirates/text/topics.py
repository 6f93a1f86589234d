"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

TOPICS = {
    "launch": Topic("setup", "@launch"),
    "playing": Topic("playing", "play all"),
    "acquiring": Topic("acquiring", "buy@"),
    "defeating": Topic("defeating", "defeat@"),
    "sailing": Topic("sailing", "sail@"),
    "artifacts": Topic("artifacts", "use"),
    "boarding": Topic("boarding", "board"),
    "end": Topic("turn", "end"),
    "either": Topic("playing", "gain"),
    "banishing": Topic("banishing", "@banish"),
    "scuttle": Topic("banishing", "@scuttle"),
    "free": Topic("free", "@slay @recruit"),
    "losing": Topic("turn", "@discard @destroy @surrender"),
}
