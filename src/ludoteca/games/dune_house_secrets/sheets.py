"""Each piece opened large. A page may ask for any piece by name, so only what is open is given."""

from ludoteca.drawing.scene import Sheet
from ludoteca.games.dune_house_secrets import narration, telling
from ludoteca.games.dune_house_secrets.chapter import RESETS
from ludoteca.games.dune_house_secrets.components import EXPOSED, SKILLS
from ludoteca.games.dune_house_secrets.library import story_of
from ludoteca.games.dune_house_secrets.reading import Look
from ludoteca.games.dune_house_secrets.tracks import exchanges_for


def open_piece(glance: Look, piece: str) -> Sheet:
    kind, _, which = piece.partition(" ")
    return _OPENERS[kind](glance, which)


def _card(glance: Look, name: str) -> Sheet:
    view, say = glance.view, glance.say
    lines = telling.paragraphs_of(view, name, say)
    if f"{name}b" in view.read:
        lines += telling.paragraphs_of(view, f"{name}b", say)
    art, title = "asset" if name[0] == "a" else "lead", telling.title_of(view.story, name, say)
    return Sheet(title, art, [telling.heading_of(view.story, name, say), *lines], "encounters")


def _lead(glance: Look, number: str) -> Sheet:
    view, say = glance.view, glance.say
    lead = {str(lead.number): lead for lead in view.leads}[number]
    lines = [narration.lead_in_words(view, lead, say), say("about-lead")]
    actions = [f"open {number}", *exchanges_for(glance, lead.cost)]
    return Sheet(
        telling.title_of(view.story, number, say), lead.cost or "lead", lines, "costs", actions
    )


def _flip(glance: Look, _: str) -> Sheet:
    view, say = glance.view, glance.say
    if not view.flip:
        raise LookupError("No flip is on offer.")
    card, cost = view.flip
    title, lines = telling.title_of(view.story, f"{card}b", say), [narration.price(cost, say)]
    return Sheet(title, "lead", lines, "flips", ["flip", *exchanges_for(glance, cost)])


def _place(glance: Look, place_id: str) -> Sheet:
    view, say = glance.view, glance.say
    place = {place.id: place for place in story_of(view.story).outline.places}[place_id]
    leads = [lead for lead in view.leads if lead.place == place_id]
    lines = [
        f"{telling.title_of(view.story, str(lead.number), say)}: {narration.price(lead.cost, say)}"
        for lead in leads
    ]
    actions, art = [f"open {lead.number}" for lead in leads], f"building-{place.building}"
    return Sheet(place.name.in_(say.lang), art, lines or [say("no-leads")], "encounters", actions)


def _pool(glance: Look, name: str) -> Sheet:
    view, say, title = glance.view, glance.say, glance.say(f"resource-{name}")
    if name not in view.cast:
        return Sheet(title, name, [say(f"about-{name}")], "costs" if name == "wild" else "skills")
    others = [other for other in view.cast if other != name]
    actions = exchanges_for(glance, name) or [f"exchange {others[0]} {others[1]} for {name}"]
    who = telling.character_of(view.story, name).name
    return Sheet(title, name, [say("about-resource", character=who)], "exchanges", actions)


def _character(glance: Look, name: str) -> Sheet:
    view, say = glance.view, glance.say
    character = telling.character_of(view.story, name)
    known = [skill for skill in SKILLS if f"{name} {skill}" in view.skills]
    lines = [
        character.about.in_(say.lang),
        narration.character_in_words(view, name, say),
        *(f"{say(f'skill-{skill}')}: {say(f'about-{skill}')}" for skill in known),
    ]
    lessons = [f"learn {name} {skill}" for skill in SKILLS] * (view.phase == "debrief")
    actions = [f"take {name}"] if view.phase == "cast" else lessons
    return Sheet(character.name, name, lines, "characters", actions)


def _time(glance: Look, _: str) -> Sheet:
    say = glance.say
    lines = [say("about-time-left", count=glance.view.time), say("about-time")]
    return Sheet(say("track-time"), "time", lines, "time")


def _consequences(glance: Look, _: str) -> Sheet:
    say, count = glance.say, glance.view.consequences
    lines = [say("about-consequences", count=count, amount=EXPOSED - count), say("about-draws")]
    return Sheet(say("track-consequences"), "consequence", lines, "consequences")


def _report(glance: Look, _: str) -> Sheet:
    say = glance.say
    return Sheet(say("report"), "report", [say("about-report")], "report", ["report"])


def _reset(glance: Look, _: str) -> Sheet:
    say, resets = glance.say, RESETS[glance.view.chapter :: -1]
    return Sheet(say("reset"), "reset", [say("about-reset")], "reset", resets)


_OPENERS = {
    "card": _card,
    "lead": _lead,
    "flip": _flip,
    "place": _place,
    "pool": _pool,
    "character": _character,
    "time": _time,
    "consequences": _consequences,
    "report": _report,
    "reset": _reset,
}
