"""The guide of a game that has none, made from its messages or its rules' docstring."""

import inspect

from ludoteca.guides.model import Guide, Players, Rule
from ludoteca.guides.reader import LoadedGuide
from ludoteca.kit.defaults.renderer import HOW_TO_PLAY
from ludoteca.kit.definition import GameDefinition


def default_guide(definition: GameDefinition, lang: str) -> LoadedGuide:
    """Return a guide whose summary is the docstring's first paragraph, and whose rule the rest."""
    rules, say = definition.rules, definition.narrator.translations.say(lang)
    summary, _, body = inspect.cleandoc(type(rules).__doc__ or "").partition("\n\n")
    summary = say("summary") if say.has("summary") else summary or say("default-summary")
    body = say(HOW_TO_PLAY) if say.has(HOW_TO_PLAY) else body
    guide = Guide(
        title=say("title"),
        summary=summary,
        players=Players(min=rules.players[0], max=rules.players[-1]),
        rules=[Rule(id=HOW_TO_PLAY, title=say("default-how-to-play"), text=body or summary)],
    )
    return LoadedGuide(lang, guide, body)
