"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

# All come up in the pause before the first round, since nobody can read while the clock runs.
TOPICS = {
    "rounds": Topic("rounds", "ready"),
    "cars": Topic("cars", "ready go"),
    "tokens": Topic("tokens", "ready go walk board leave"),
    "board": Topic("staff", "ready board"),
    "leave": Topic("staff", "ready leave"),
    "walking": Topic("walking", "ready walk"),
    "spills": Topic("spills", "ready rush"),
    "wait": Topic("at-once", "ready wait"),
}
