"""The parts that are read: the open card with its choices, the recap and the file."""

from collections.abc import Iterable
from html import escape

from ludoteca.drawing.art import openmoji
from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part
from ludoteca.games.dune_house_secrets import narration, telling
from ludoteca.games.dune_house_secrets.components import CHARACTERS, DELIBERATION, LETTERS, SKILLS
from ludoteca.games.dune_house_secrets.library import story_of
from ludoteca.games.dune_house_secrets.story import Asset
from ludoteca.games.dune_house_secrets.view import View

Look = Glance[View]
WIDTH = 640
_EVENT_ICONS = {"safe": "safe", "consequence": "consequence", "caution": "safe"}


def _tag(name: str, words: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{escape(words)}</{name}>"


def _paragraphs(lines: Iterable[str]) -> str:
    return "".join(_tag("p", line) for line in lines)


def _icon(name: str) -> str:
    return f'<svg class="icon" viewBox="0 0 100 100" aria-hidden="true"><use href="#{name}"/></svg>'


def _button(glance: Look, action: str, symbol: str, note: str = "", piece: str = "") -> str:
    """A choice. One that cannot be made opens the sheet of `piece`, which says why."""
    label = glance.narrator.label(glance.view, 0, action, glance.say)
    inside = f"{_icon(symbol)}<span>{escape(label)}{_tag('small', note) if note else ''}</span>"
    is_proposed = action == glance.view.proposal
    chosen = "agree" if is_proposed and "agree" in glance.actions else action
    if chosen in glance.actions:
        use = f'data-action="{chosen}"'
    else:
        use = f'data-piece="{piece}" aria-label="{escape(label)}"' if piece else 'disabled=""'
    current = ' aria-current="true"' * is_proposed
    return f'<button type="button" {use}{current}>{inside}</button>'


def _heading(above: str, title: str, page: str) -> str:
    return f'<h2 data-page="{page}">{_tag("small", above)}{escape(title)}</h2>'


def _card(glance: Look, name: str, *, first: bool) -> str:
    view, say, card = glance.view, glance.say, story_of(glance.view.story).cards[name]
    above, title = telling.heading_of(view.story, name, say), card.title.in_(say.lang)
    text = _paragraphs(telling.paragraphs_of(view, name, say))
    if first:
        return _heading(above, title, name) + text
    heading = f"<h3>{_tag('small', above)}{escape(title)}</h3>"
    if not isinstance(card, Asset):
        return heading + text
    # Drawn in place, since the page's own artwork must not hold a picture that is still secret.
    picture = f'<svg viewBox="0 0 72 72" aria-hidden="true">{openmoji(card.picture)}</svg>'
    return f"<aside>{picture}<div>{heading}{text}</div></aside>"


def _events(glance: Look) -> str:
    say, items = glance.say, ""
    for verb, what in glance.view.events:
        if verb in ("pay", "gain", "lose"):
            words = say(f"log-{verb}", resource=say(f"resource-{what}"))
            items += f"<li>{_icon(what)} {escape(words)}</li>"
        elif verb in _EVENT_ICONS:
            items += f"<li>{_icon(_EVENT_ICONS[verb])} {escape(say(f'event-{verb}'))}</li>"
    return f"<ul>{items}</ul>" * bool(items)


def _cast(glance: Look) -> str:
    view, say = glance.view, glance.say
    title = story_of(view.story).outline.title.in_(say.lang)
    body = _heading(say("our-story"), title, "cast") + _tag("p", say("about-cast"))
    for name in CHARACTERS:
        about = telling.character_of(view.story, name).about.in_(say.lang)
        taken = narration.character_in_words(view, name, say)
        body += _button(glance, f"take {name}", name, about if view.cast[name] is None else taken)
    return body


def _leads(glance: Look) -> str:
    view, say = glance.view, glance.say
    new = {what for verb, what in view.events if verb == "lead"}
    body = _tag("h3", say("where-next", count=view.time))
    body += _tag("p", say("log-deliberation")) * (view.time == DELIBERATION)
    for lead in sorted(view.leads, key=lambda lead: str(lead.number) not in new):
        note = narration.lead_in_words(view, lead, say)
        note += f" · {say('new')}" * (str(lead.number) in new)
        symbol = lead.cost or "lead"
        body += _button(glance, f"open {lead.number}", symbol, note, f"lead {lead.number}")
    if not any(action.startswith("open") for action in (*glance.actions, view.proposal or "")):
        body += _button(glance, "report", "report") * ("report" in glance.actions)
    return body


def _encounter(glance: Look) -> str:
    view, say = glance.view, glance.say
    cards = telling.on_the_table(view)
    body = "".join(_card(glance, name, first=n == 0) for n, name in enumerate(cards))
    if cards[0].startswith("intro"):
        body += "".join(_tag("h3", goal) for goal in telling.goals_of(view, say))
    body += _events(glance)
    if view.flip:
        cost = view.flip[1]
        symbol = {"": "lead", "draw": "consequence"}.get(cost, cost)
        body += _tag("h3", say("now-or-never"))
        body += _button(glance, "flip", symbol, narration.price(cost, say), "flip")
        return body + _button(glance, "leave", "time")
    if view.phase == "caution":
        body += _tag("h3", say("drew-a-consequence"))
        return body + _button(glance, "redraw", "safe") + _button(glance, "accept", "consequence")
    return body + _leads(glance) * (view.phase == "leads")


def _verdicts(glance: Look, chapter: int) -> str:
    return "".join(
        f"<aside>{_icon('right' if right else 'wrong')}<div>"
        f"<h3>{_tag('small', glance.say('right' if right else 'wrong'))}{escape(ask)}</h3>"
        f"{_tag('p', truth)}</div></aside>"
        for right, ask, truth in telling.verdicts(glance.view, chapter, glance.say)
    )


def _report(glance: Look) -> str:
    view, say = glance.view, glance.say
    name, (ask, options) = glance.narrator.sitting(view, say), telling.asked(view, say)
    if view.phase == "questions":
        # The last encounter is still there to be read when the time runs out.
        is_fresh = view.item == 0 and view.events
        count = len(telling.chapter_of(view).questions)
        above = say("question", number=view.item + 1, count=count)
        body = _encounter(glance) if is_fresh else _heading(name, say("report"), "report")
        body += f"<h3>{_tag('small', above)}{escape(ask)}</h3>"
    else:
        body = _heading(name, say("verdict"), "verdict") + _verdicts(glance, view.chapter)
        body += f"<h3>{_tag('small', say('proposal'))}{escape(ask)}</h3>"
    verb = "answer" if view.phase == "questions" else "choose"
    letters = LETTERS[: len(options)]
    return body + "".join(_button(glance, f"{verb} {letter}", "report") for letter in letters)


def _debrief(glance: Look) -> str:
    view, say = glance.view, glance.say
    if endings := [card for card in view.read if card.startswith("end")]:
        return _card(glance, endings[0], first=True)
    body = _heading(glance.narrator.sitting(view, say), say("debrief"), "debrief")
    if not telling.chapter_of(view).proposals:
        body += _verdicts(glance, view.chapter)
    body += _tag("p", say("about-debrief", count=view.experience))
    for name, seat in view.cast.items():
        for skill in SKILLS if seat is not None else ():
            if f"learn {name} {skill}" in (*glance.actions, view.proposal):
                body += _button(glance, f"learn {name} {skill}", name, say(f"about-{skill}"))
    return body


@recalled
def draw_reading(glance: Look, order: int) -> Part:
    view, say = glance.view, glance.say
    if view.phase == "reset":
        body = _heading("", say("result-truncated"), "reset")
    else:
        pages = {"cast": _cast, "questions": _report, "proposals": _report}
        pages |= {"debrief": _debrief, "closed": _debrief}
        body = pages.get(view.phase, _encounter)(glance)
    return Part("reading", WIDTH, 0, body, order, prose=True)


@recalled
def draw_recap(glance: Look, order: int) -> Part:
    view, say, story = glance.view, glance.say, glance.view.story
    body = ""
    for number in range(view.chapter):
        truths = (f"{ask} {truth}" for _, ask, truth in telling.verdicts(view, number, say))
        body += _tag("h3", telling.chapter_name(story, number, say))
        body += _paragraphs((*truths, *telling.decisions_in(view, number, say)))
    visits = [
        telling.title_of(story, card, say) for card in telling.this_chapter(view) if card.isdigit()
    ]
    body += _tag("h3", glance.narrator.sitting(view, say)) + _paragraphs(
        telling.goals_of(view, say)
    )
    body += _tag("p", say("so-far", names="; ".join(visits), count=view.time)) * bool(visits)
    opens = ' data-recap=""' * bool(visits or view.chapter)
    recap = f"<details{opens}>{_tag('summary', say('recap'))}{body}</details>"
    return Part("recap", WIDTH, 0, recap, order, prose=True)


@recalled
def draw_file(glance: Look, order: int) -> Part:
    view, say, search = glance.view, glance.say, escape(glance.say("search"))
    body = _tag("h3", say("part-file"))
    body += f'<input type="search" data-search="" aria-label="{search}" placeholder="{search}"/>'
    for card in reversed(view.read):
        above, title = (
            telling.heading_of(view.story, card, say),
            telling.title_of(view.story, card, say),
        )
        text = _paragraphs(telling.paragraphs_of(view, card, say))
        body += f"<details>{_tag('summary', title)}{_tag('small', above)}{text}</details>"
    return Part("file", WIDTH, 0, body, order, prose=True)
