"""The detail sheet of each piece, with the actions that the piece stands for."""

from collections import Counter
from collections.abc import Iterable

from ludoteca.games.gloomhaven.rules.cards import CARDS, IDS, cards_of
from ludoteca.games.gloomhaven.rules.components import GOLD_PER_COIN, ITEM_NUMBERS, ITEMS, ROLES
from ludoteca.games.gloomhaven.rules.effects import names_in
from ludoteca.games.gloomhaven.rules.events import GOALS, QUESTS
from ludoteca.games.gloomhaven.rules.monster_plans import forecast
from ludoteca.games.gloomhaven.rules.monsters import DECKS, MONSTER_CARDS, MONSTERS, RANKS, stats_of
from ludoteca.games.gloomhaven.rules.scenarios import SCENARIOS
from ludoteca.games.gloomhaven.rules.town import price_of
from ludoteca.games.gloomhaven.rules.view import Dungeon, hero_in_charge
from ludoteca.games.gloomhaven.table.action import forecast_lines
from ludoteca.games.gloomhaven.table.art import token_symbol
from ludoteca.games.gloomhaven.table.board import terrain_of, terrain_symbol
from ludoteca.games.gloomhaven.table.faces import Context
from ludoteca.games.gloomhaven.table.hand import card_actions, sort_by_initiative
from ludoteca.games.gloomhaven.table.players import charges_left, item_actions
from ludoteca.games.gloomhaven.text import effect_text, narrator
from ludoteca.games.gloomhaven.text.effect_text import describe_action, figure_name, join_phrases
from ludoteca.scene.parts import Sheet
from ludoteca.text import Say

_HEX_VERBS = {"start": "place", "aim": "target", "more": "target", "pick": "target"}
_HEX_RULES = {
    "door": "doors",
    "locked": "doors",
    "coin": "loot",
    "chest": "loot",
    "floor": "movement",
}


def _dungeon_of(context: Context) -> Dungeon:
    assert context.view.dungeon
    return context.view.dungeon


def _card_entries(cards: Iterable[int], say: Say, pile: str = "") -> list[tuple[str, str]]:
    note = f" ({say(f'pile-{pile}')})" if pile else ""
    entries = []
    for card in sort_by_initiative(list(cards)):
        lines = [f"{narrator.card_name(card, say)}{note}.", *narrator.card_lines(card, say)]
        entries.append((f"card-{IDS[card]}", " ".join(lines)))
    return entries


def _card_sheet(context: Context, name: str, actions: list[str] | None = None) -> Sheet:
    say, view, card = context.say, context.view, CARDS[int(name)]
    lines = narrator.card_details(card.number, say)
    abilities = [ability for half in card.halves for ability in half.abilities]
    abilities += [more for ability in abilities for _, more in ability.clauses]
    conditions = dict.fromkeys(name for each in abilities for name in names_in(each.conditions))
    lines += [say(f"means-{condition}") for condition in conditions]
    for each in view.characters:
        left = [charges_left(*active) for active in each.active if active[0] == card.number]
        lines += [say("charges-left", count=count) for count in left if count]
    if actions is None:
        actions = card_actions(context, card.number)
        is_hurt = view.task and view.task.kind == "suffer"
        actions = actions or [f"lose {name}"] * bool(is_hurt)
    return Sheet(narrator.card_name(card.number, say), f"card-{name}", lines, "turn", actions)


def _half_sheet(context: Context, half: str, name: str, plain: str = "") -> Sheet:
    sheet = _card_sheet(context, name, [f"{half} {name} {plain}".strip()])
    return sheet._replace(lines=[context.say("plain-help")]) if plain else sheet


def _hex_actions(context: Context, at: str) -> list[str]:
    legal = [action for action in context.actions if action.endswith(f" {at}")]
    kind = context.view.task.kind if context.view.task else ""
    if legal or not kind:
        return legal
    if kind in ("spot", "tie", "sequence", "landing"):
        return [f"{action.split()[0]} {at}" for action in context.actions[:1]]
    verb = "move" if kind in ("move", "push", "pull") else _HEX_VERBS.get(kind)
    return [f"{verb} {at}"] if verb else []


def _hex_sheet(context: Context, at: str) -> Sheet:
    say, dungeon = context.say, _dungeon_of(context)
    kind = terrain_of(dungeon).get(at, "floor")
    lines = [say(f"hex-{kind}-help")]
    for _, damage, conditions in (trap for trap in dungeon.traps if trap[0] == at):
        lines += [f"{say('bit-damage', n=damage)}."] * bool(damage)
        lines += [say(f"means-{name}") for name in conditions]
    title = f"{say(f'hex-{kind}')} ({at})"
    rule = _HEX_RULES.get(kind, "terrain")
    return Sheet(title, terrain_symbol(kind), lines, rule, _hex_actions(context, at))


def _character_sheet(context: Context, number: str) -> Sheet:
    say, each = context.say, context.view.characters[int(number)]
    sheet, name = each.sheet, figure_name(each.sheet.role, context.say)
    lines = [narrator.character_summary(context.view, each, say)]
    if sheet.quest:
        progress = f"{sheet.progress}/{QUESTS[sheet.quest][1]}"
        quest = f"quest-{sheet.quest}"
        lines.append(f"{say(quest)} ({progress}): {say(f'{quest}-test')}")
    lines += [effect_text.describe_perk(ROLES[sheet.role].perks[n], say) for n in sheet.perks]
    piles = {name: each.piles[name] for name in ("active", "hand", "discard", "lost")}
    if not context.view.dungeon:
        piles["hand"] = sheet.hand
    contents = [(f"gear-{item}", say(f"item-{item}")) for item in sheet.items]
    contents += [pair for pile, cards in piles.items() for pair in _card_entries(cards, say, pile)]
    return Sheet(name, f"token-{sheet.role}", lines, "party", (), contents)


def _initiative_group_sheet(context: Context, kind: str) -> Sheet:
    view, say = context.view, context.say
    order = [f"first {kind}"] * bool(view.task and view.task.kind == "order")
    if kind in ROLES:
        number = [each.sheet.role for each in view.characters].index(kind)
        return _character_sheet(context, str(number))._replace(rule="initiative", actions=order)
    monster, lines = MONSTERS[kind], []
    for slot in (slot for slot in _dungeon_of(context).order if slot.group == kind):
        does = describe_action(MONSTER_CARDS[slot.card].action, say)
        lines.append(say("monster-card", count=slot.initiative, does=does))
    for rank in ("boss",) if monster.deck == "boss" else RANKS[:2]:
        stats = stats_of(kind, RANKS.index(rank), view.monster_level)
        lines.append(effect_text.describe_rank(rank, stats, say))
    lines += [say("monster-flies")] * monster.flying
    if monster.immune:
        immunities = say.all_of(say(f"condition-{name}") for name in names_in(monster.immune))
        lines.append(say("monster-immune", names=immunities))
    deck = []
    for card in (MONSTER_CARDS[number] for number in DECKS[monster.deck]):
        line = f"{card.initiative:02}: {describe_action(card.action, say)}"
        deck.append(("deck-horde", line + f" {say('deck-shuffles')}" * card.shuffles))
    lines.append(say("monster-deck"))
    return Sheet(say(f"kind-{kind}"), token_symbol(kind), lines, "monsters", order, deck)


def _figure_sheet(context: Context, number: str) -> Sheet:
    view, say = context.view, context.say
    (piece,) = (piece for piece in _dungeon_of(context).figures if piece.id == int(number))
    lines = [narrator.describe_figure(piece, say)]
    lines += [say(f"means-{name}") for name in piece.conditions]
    lines += narrator.describe_odds(view.task, piece.at, say)
    rule = "conditions" if piece.conditions else "damage"
    if piece.id >= len(view.characters):
        stats = stats_of(piece.kind, RANKS.index(piece.rank), view.monster_level)
        lines += [f"{join_phrases(effect_text.stat_phrases(stats, say)[1:])}."]
        lines += forecast_lines(view, piece, forecast(view, piece), say)
        rule = "focus"
    actions = _hex_actions(context, piece.at)
    title = figure_name(piece.name, say)
    return Sheet(title, token_symbol(piece.kind, piece.rank), lines, rule, actions)


def _item_sheet(context: Context, name: str, owner: str = "") -> Sheet:
    view, say, item = context.view, context.say, ITEMS[ITEM_NUMBERS[name]]
    lines = [say(f"slot-{item.slot}"), narrator.describe_item(name, say)]
    does = item.action.abilities[0]
    lines += [say("item-action")] * (does.on not in ("", "move") and "once" not in does.tags)
    if owner:
        each = view.characters[int(owner)]
        lines += [say("charges-left", count=each.charges[name])] if name in each.charges else []
        actions = item_actions(each, name)
    else:
        left = max(0, item.stock - sum(name in each.sheet.items for each in view.characters))
        lines.append(say("item-stock", price=price_of(name, view.party.reputation), count=left))
        owned = name in view.characters[hero_in_charge(view, context.seat) or 0].sheet.items
        actions = [f"{'sell' if owned else 'buy'} {name}"]
    return Sheet(say(f"item-{name}"), f"gear-{name}", lines, "items" if owner else "shop", actions)


def _goal_sheet(context: Context, name: str, owner: str = "") -> Sheet:
    say = context.say
    lines = [say(f"goal-{name}-test"), say("goal-help", count=GOALS[name].checks)]
    if owner:
        is_met = context.view.characters[int(owner)].meets_goal
        lines.append(say("goal-holds" if is_met else "goal-fails"))
    actions = [] if owner else [f"goal {name}"]
    return Sheet(say(f"goal-{name}"), "seal-goal", lines, "goals", actions)


def _scenario_sheet(context: Context, name: str = "") -> Sheet:
    view, say = context.view, context.say
    actions = [f"travel {name}"] * bool(name and view.task and view.task.kind == "travel")
    name = name or view.scenario
    scenario, lines = SCENARIOS[name], [say("scenario-is-closed")]
    if name in view.party.open:
        lines = [say(f"scenario-{name}-intro"), f"{narrator.describe_goal(name, say)}."]
        outcomes = {"penalty": scenario.penalty, "reward": scenario.reward}
        for key, terms in outcomes.items():
            if terms:
                lines.append(
                    say(f"scenario-{key}", outcome=effect_text.describe_outcome(terms, say))
                )
        closing = [other for other in scenario.closes if other in view.party.open]
        lines += [say("scenario-closes", name=say(f"scenario-{other}")) for other in closing]
    elif name in view.party.won:
        lines = [say("scenario-is-won"), say(f"scenario-{name}-won")]
    if view.dungeon:
        level, monsters = view.level, view.monster_level
        facts = {"gold": GOLD_PER_COIN[level], "xp": 4 + 2 * level, "trap": 2 + monsters}
        lines.append(say("scenario-facts", level=level, monsters=monsters, **facts))
        lines += narrator.explain_raised_level(view, say)
    return Sheet(say(f"scenario-{name}"), f"seal-{name}", lines, "campaign", actions)


def _deck_sheet(context: Context, owner: str) -> Sheet:
    say, n = context.say, int(owner)
    pile = context.view.characters[n].modifiers if n >= 0 else _dungeon_of(context).modifiers
    lines = [say("pile-count", count=len(pile))]
    for card, count in Counter(pile).items():
        lines.append(f"{count} × [{effect_text.describe_modifier(card, say)}]")
    title, art = ("pile-modifiers", "deck") if n >= 0 else ("pile-horde", "deck-horde")
    return Sheet(say(title), art, lines, "modifiers")


def _element_sheet(context: Context, name: str) -> Sheet:
    say, dungeon, task = context.say, _dungeon_of(context), context.view.task
    lines = [say("element-help"), *[say("element-coming")] * (name in dungeon.infused)]
    title = f"{say(f'element-{name}')}: {say(dungeon.strength_of(name))}"
    actions = [f"consume {name}"] * bool(task and task.kind == "aim")
    return Sheet(title, name, lines, "elements", actions)


def _class_sheet(context: Context, role: str) -> Sheet:
    say, facts = context.say, ROLES[role]
    lines = [say(f"about-{role}"), say("class-facts", health=facts.health[0], count=facts.hand)]
    cards = _card_entries(cards_of(role, 1), say)
    return Sheet(say(f"kind-{role}"), f"token-{role}", lines, "party", [f"class {role}"], cards)


_SHEETS = {
    "hex": _hex_sheet,
    "hero": _character_sheet,
    "group": _initiative_group_sheet,
    "figure": _figure_sheet,
    "deck": _deck_sheet,
    "element": _element_sheet,
    "class": _class_sheet,
}


def open_piece(context: Context, piece: str) -> Sheet:
    say, view = context.say, context.view
    match piece.split():
        case ["card", name]:
            return _card_sheet(context, name)
        case ["half", half, name, *plain]:
            return _half_sheet(context, half, name, "".join(plain))
        case ["item" | "ware", name, *owner]:
            return _item_sheet(context, name, "".join(owner))
        case ["goal", name, *owner]:
            return _goal_sheet(context, name, "".join(owner))
        case ["scenario" | "place", *name_]:
            return _scenario_sheet(context, "".join(name_))
        case ["quest", name]:
            lines = [say(f"quest-{name}-test"), say("quest-help")]
            return Sheet(say(f"quest-{name}"), "seal-quest", lines, "campaign", [piece])
        case ["perk", role, number]:
            lines = [effect_text.describe_perk(ROLES[role].perks[int(number) - 1], say)]
            return Sheet(say(f"kind-{role}"), "deck", lines, "levels", [f"perk {number}"])
        case ["option", option]:
            art = f"seal-{view.event.partition('-')[0]}"
            return Sheet(say(f"{view.event}-{option}"), art, [say(view.event)], "events", [piece])
        case ["temple"]:
            return Sheet(say("the-temple"), "seal-temple", [say("temple-help")], "shop", ["donate"])
        case ["reputation"]:
            title = say("reputation", count=view.party.reputation)
            return Sheet(title, "seal-city", [say("reputation-help")], "shop")
    kind, name = piece.split()
    return _SHEETS[kind](context, name)
