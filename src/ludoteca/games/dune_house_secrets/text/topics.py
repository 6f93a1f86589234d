"""The kinds of decision that a first game explains."""

from ludoteca.kit.text import Topic

TOPICS = {
    "characters": Topic("characters", "take begin"),
    "together": Topic("together", "agree dispute"),
    "encounters": Topic("encounters", "open"),
    "flips": Topic("flips", "@flip"),
    "caution": Topic("consequences", "@caution"),
    "questions": Topic("report", "@questions"),
    "proposals": Topic("report", "@proposals"),
    "skills": Topic("skills", "@debrief"),
    "time": Topic("time", "report @leads"),
    "exchanges": Topic("exchanges", "exchange barter"),
    "reset": Topic("reset", "reset"),
}
