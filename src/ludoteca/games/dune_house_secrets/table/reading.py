"""Renders the parts that are HTML text: the open card, the recap and the cards read so far."""

from collections.abc import Iterable
from html import escape

from ludoteca.games.dune_house_secrets.rules import components
from ludoteca.games.dune_house_secrets.rules.library import story_of
from ludoteca.games.dune_house_secrets.rules.story import Asset
from ludoteca.games.dune_house_secrets.rules.view import View
from ludoteca.games.dune_house_secrets.text import narrator, story_text
from ludoteca.memo import memo
from ludoteca.scene.art import openmoji
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Part, RenderContext
from ludoteca.text import Say

Context = RenderContext[View]
WIDTH = 640
_EVENT_ICONS = {"safe": "safe", "consequence": "consequence", "caution": "safe"}


def _tag(name: str, words: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{escape(words)}</{name}>"


def _paragraphs_html(lines: Iterable[str]) -> str:
    return "".join(_tag("p", line) for line in lines)


def _icon_html(name: str) -> str:
    return f'<svg class="icon" viewBox="0 0 100 100" aria-hidden="true"><use href="#{name}"/></svg>'


def _action_button(
    context: Context, action: str, symbol: str, note: str = "", piece: str = ""
) -> str:
    """Return a button for an action. If the action is illegal, it opens `piece`'s sheet instead."""
    label = context.narrator.label(context.view, 0, action, context.say)
    is_proposed = action == context.view.proposal
    chosen = "agree" if is_proposed and "agree" in context.legal else action
    return _button_html(label, symbol, note, piece, chosen * (chosen in context.legal), is_proposed)


@memo(1024)
def _button_html(
    label: str, symbol: str, note: str, piece: str, action: str, is_proposed: bool
) -> str:
    small = _tag("small", note) if note else ""
    inside = f"{_icon_html(symbol)}<span>{escape(label)}{small}</span>"
    if action:
        use = f'data-action="{action}"'
    else:
        use = f'data-piece="{piece}" aria-label="{escape(label)}"' if piece else 'disabled=""'
    current = ' aria-current="true"' * is_proposed
    return f'<button type="button" {use}{current}>{inside}</button>'


def _page_heading(above: str, title: str, page: str) -> str:
    return f'<h2 data-page="{page}">{_tag("small", above)}{escape(title)}</h2>'


def _card_html(context: Context, name: str, *, first: bool) -> str:
    view, say = context.view, context.say.common
    return _render_card(view.story, name, story_text.paragraphs_of(view, name, say), first, say)


@memo(512)
def _render_card(story: str, name: str, lines: tuple[str, ...], first: bool, say: Say) -> str:
    card, text = story_of(story).cards[name], _paragraphs_html(lines)
    above, title = story_text.heading_of(story, name, say), card.title.text_in(say.lang)
    if first:
        return _page_heading(above, title, name) + text
    heading = f"<h3>{_tag('small', above)}{escape(title)}</h3>"
    if not isinstance(card, Asset):
        return heading + text
    # Drawn in place, since the page's own artwork must not hold a picture that is still secret.
    picture = f'<svg viewBox="0 0 72 72" aria-hidden="true">{openmoji(card.picture)}</svg>'
    return f"<aside>{picture}<div>{heading}{text}</div></aside>"


def _events_html(events: tuple[tuple[str, str], ...], say: Say) -> str:
    items = ""
    for verb, what in events:
        if verb in ("pay", "gain", "lose"):
            words = say(f"log-{verb}", resource=say(f"resource-{what}"))
            items += f"<li>{_icon_html(what)} {escape(words)}</li>"
        elif verb in _EVENT_ICONS:
            items += f"<li>{_icon_html(_EVENT_ICONS[verb])} {escape(say(f'event-{verb}'))}</li>"
    return f"<ul>{items}</ul>" * bool(items)


def _cast_page(context: Context) -> list[str]:
    view, say = context.view, context.say
    title = story_of(view.story).outline.title.text_in(say.lang)
    body = [_page_heading(say("our-story"), title, "cast") + _tag("p", say("about-cast"))]
    for name in components.CHARACTERS:
        about = story_text.character_of(view.story, name).about.text_in(say.lang)
        taken = narrator.describe_character(view, name, say)
        note = about if view.cast[name] is None else taken
        body.append(_action_button(context, f"take {name}", name, note))
    return body


def _lead_buttons(context: Context) -> list[str]:
    view, say = context.view, context.say
    new = {what for verb, what in view.events if verb == "lead"}
    body = [_tag("h3", say("where-next", count=view.time))]
    body += [_tag("p", say("log-deliberation"))] * (view.time == components.DELIBERATION)
    for lead in sorted(view.leads, key=lambda lead: str(lead.number) not in new):
        note = narrator.describe_lead(view, lead, say)
        note += f" · {say('new')}" * (str(lead.number) in new)
        symbol = lead.cost or "lead"
        action, piece = f"open {lead.number}", f"lead {lead.number}"
        body.append(_action_button(context, action, symbol, note, piece))
    if not any(action.startswith("open") for action in (*context.actions, view.proposal or "")):
        body += [_action_button(context, "report", "report")] * ("report" in context.actions)
    return body


def _encounter_page(context: Context) -> list[str]:
    view, say = context.view, context.say
    cards = story_text.current_cards(view)
    body = [_card_html(context, name, first=n == 0) for n, name in enumerate(cards)]
    if cards[0].startswith("intro"):
        body += [_tag("h3", goal) for goal in story_text.goals_of(view, say)]
    body.append(_events_html(tuple(view.events), say.common))
    if view.flip:
        cost = view.flip[1]
        symbol = {"": "lead", "draw": "consequence"}.get(cost, cost)
        flip = _action_button(context, "flip", symbol, narrator.describe_cost(cost, say), "flip")
        body += [_tag("h3", say("now-or-never")), flip, _action_button(context, "leave", "time")]
    elif view.phase == "caution":
        body.append(_tag("h3", say("drew-a-consequence")))
        body.append(_action_button(context, "redraw", "safe"))
        body.append(_action_button(context, "accept", "consequence"))
    elif view.phase == "leads":
        body += _lead_buttons(context)
    return body


def _verdicts_html(context: Context, chapter: int) -> str:
    return "".join(
        f"<aside>{_icon_html('right' if right else 'wrong')}<div>"
        f"<h3>{_tag('small', context.say('right' if right else 'wrong'))}{escape(ask)}</h3>"
        f"{_tag('p', truth)}</div></aside>"
        for right, ask, truth in story_text.verdicts(context.view, chapter, context.say)
    )


def _report_page(context: Context) -> list[str]:
    view, say = context.view, context.say
    name = context.narrator.scenario_name(view, say)
    ask, options = story_text.report_question(view, say)
    if view.phase == "questions":
        # The last encounter is still there to be read when the time runs out.
        is_fresh = view.item == 0 and view.events
        count = len(story_text.chapter_of(view).questions)
        above = say("question", number=view.item + 1, count=count)
        heading = _page_heading(name, say("report"), "report")
        body = _encounter_page(context) if is_fresh else [heading]
        body.append(f"<h3>{_tag('small', above)}{escape(ask)}</h3>")
    else:
        body = [_page_heading(name, say("verdict"), "verdict")]
        body.append(_verdicts_html(context, view.chapter))
        body.append(f"<h3>{_tag('small', say('proposal'))}{escape(ask)}</h3>")
    verb = "answer" if view.phase == "questions" else "choose"
    letters = components.LETTERS[: len(options)]
    return body + [_action_button(context, f"{verb} {letter}", "report") for letter in letters]


def _debrief_page(context: Context) -> list[str]:
    view, say = context.view, context.say
    if endings := [card for card in view.read if card.startswith("end")]:
        return [_card_html(context, endings[0], first=True)]
    body = [_page_heading(context.narrator.scenario_name(view, say), say("debrief"), "debrief")]
    if not story_text.chapter_of(view).proposals:
        body.append(_verdicts_html(context, view.chapter))
    body.append(_tag("p", say("about-debrief", count=view.experience)))
    for name, seat in view.cast.items():
        for skill in components.SKILLS if seat is not None else ():
            if f"learn {name} {skill}" in (*context.actions, view.proposal):
                about = say(f"about-{skill}")
                body.append(_action_button(context, f"learn {name} {skill}", name, about))
    return body


@cached_part
def draw_reading(context: Context, order: int) -> Part:
    view, say = context.view, context.say
    if view.phase == "reset":
        body = [_page_heading("", say("result-truncated"), "reset")]
    else:
        pages = {"cast": _cast_page, "questions": _report_page, "proposals": _report_page}
        pages |= {"debrief": _debrief_page, "closed": _debrief_page}
        body = pages.get(view.phase, _encounter_page)(context)
    return Part("reading", WIDTH, 0, tuple(body), order, prose=True)


@cached_part
def draw_recap(context: Context, order: int) -> Part:
    view, say, story = context.view, context.say, context.view.story
    body = ""
    for number in range(view.chapter):
        truths = (f"{ask} {truth}" for _, ask, truth in story_text.verdicts(view, number, say))
        body += _tag("h3", story_text.chapter_name(story, number, say))
        body += _paragraphs_html((*truths, *story_text.proposals_chosen(view, number, say)))
    opened = filter(str.isdigit, story_text.read_in_chapter(view))
    visits = [story_text.title_of(story, card, say) for card in opened]
    body += _tag("h3", context.narrator.scenario_name(view, say))
    body += _paragraphs_html(story_text.goals_of(view, say))
    so_far = _tag("p", say("so-far", names="; ".join(visits), count=view.time)) * bool(visits)
    opens = ' data-recap=""' * bool(visits or view.chapter)
    recap = f"<details{opens}>{_tag('summary', say('recap'))}", body, so_far, "</details>"
    return Part("recap", WIDTH, 0, recap, order, prose=True)


@memo(1024)
def _collapsed_card(story: str, card: str, lines: tuple[str, ...], say: Say) -> str:
    title = _tag("summary", story_text.title_of(story, card, say))
    above = _tag("small", story_text.heading_of(story, card, say))
    return f"<details>{title}{above}{_paragraphs_html(lines)}</details>"


@cached_part
def draw_cards_read(context: Context, order: int) -> Part:
    view, say, search = context.view, context.say.common, escape(context.say("search"))
    top = _tag("h3", say("part-file"))
    top += f'<input type="search" data-search="" aria-label="{search}" placeholder="{search}"/>'
    texts = {card: story_text.paragraphs_of(view, card, say) for card in reversed(view.read)}
    cards = [_collapsed_card(view.story, card, lines, say) for card, lines in texts.items()]
    return Part("file", WIDTH, 0, (top, *cards), order, prose=True)
