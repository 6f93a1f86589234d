"""The tray under the road, for the current choice: a car, a hazard, the dice or a route."""

from ludoteca.games.gang_rush_breakout.rules.components import CARS, FACES, NAMES
from ludoteca.games.gang_rush_breakout.rules.dice import free_steers
from ludoteca.games.gang_rush_breakout.rules.route_cost import route_end
from ludoteca.games.gang_rush_breakout.rules.view import View
from ludoteca.games.gang_rush_breakout.table.choices import (
    Selection,
    die_piece_name,
    legal_placings,
)
from ludoteca.games.gang_rush_breakout.text.narrator import describe_route_cost, describe_turn
from ludoteca.memo import memo
from ludoteca.scene.parts import Layers, Part, RenderContext, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    PAPER,
    faded,
    group,
    icon,
    mat,
    paragraph,
    rect,
    stroke,
    text,
)
from ludoteca.text import Say

WIDTH, HEIGHT = 450, 172


def draw_tray(context: RenderContext[View], chosen: Selection) -> Part:
    phase = chosen.race.phase
    body: Layers
    if phase in ("car", "start"):
        body = _draw_car_choices(context, chosen)
    elif phase == "place":
        body = _draw_hazards(context, chosen)
    elif phase in ("ready", "over"):
        body = _draw_roll_or_ramp(context, chosen)
    elif chosen.route:
        body = _draw_route_summary(context, chosen)
    else:
        body = _draw_dice(context, chosen), _draw_buttons(context, chosen)
    body = mat(WIDTH, HEIGHT), body
    return Part("tray", WIDTH, HEIGHT, body, order=1, pinned=bool(chosen.tile))


@memo(64)
def _centred_xs(count: int, pitch: float = 87) -> tuple[float, ...]:
    return tuple(WIDTH / 2 + pitch * (n - (count - 1) / 2) for n in range(count))


def _draw_car_choices(context: RenderContext[View], chosen: Selection) -> Layers:
    owners, say = {car.model: seat for seat, car in enumerate(chosen.race.cars)}, context.say.common
    return tuple(
        context.piece(
            f"model {car}", *_draw_model(car, owners.get(car), x, say), ask=[f"car {car}"]
        )
        for x, car in zip(_centred_xs(len(CARS)), CARS, strict=True)
    )


def _draw_model(model: str, owner: int | None, x: float, say: Say) -> tuple[str, str, str]:
    name, figure = say(f"car-{model}"), f"car-{model}" if owner is None else f"car-{model}-{owner}"
    card = rect(x - 41, 8, 82, 156, "#45444b", 9) + icon(figure, x, 56, 84)
    card += text(name, x, 112, 13, CHALK, bold=True)
    card += paragraph(say(f"knack-{model}"), x, 141, 13, 80, MUTED)
    return name, card, outline(x - 41, 8, 82, 156, 9)


def _draw_hazards(context: RenderContext[View], chosen: Selection) -> Layers:
    pieces, tiles = [], chosen.race.revealed
    for n, (x, tile) in enumerate(zip(_centred_xs(len(tiles)), tiles, strict=True)):
        is_held = tile == chosen.tile and tiles.index(tile) == n
        look = _draw_hazard(tile, x, is_held, context.say.common)
        picks = [*legal_placings(context, tile).values()] if chosen.tile not in ("", tile) else []
        pieces.append(context.piece(f"hazard {tile}", *look, pick=picks))
    about = context.say(f"brief-{chosen.tile}" if chosen.tile else "tray-placing")
    return *pieces, paragraph(about, WIDTH / 2, 143, 16, WIDTH - 20, CHALK)


def _draw_hazard(tile: str, x: float, is_held: bool, say: Say) -> tuple[str, str, str]:
    name = say(f"tile-{tile}")
    card = rect(x - 42, 8, 84, 108, GOLD if is_held else "#ffffff10", 9)
    card += icon(f"hazard-{tile}", x, 50, 74) + text(name, x, 101, 13, INK if is_held else CHALK)
    return name, card, outline(x - 42, 8, 84, 108)


def _draw_roll_button(say: Say) -> tuple[str, str, str]:
    cup = "".join(
        icon(f"die-{face}", 52 + 56 * n, 62 + 12 * (n % 2), 62) for n, face in enumerate(FACES)
    )
    cup += text(say("action-roll"), 164, 138, 20, CHALK, bold=True)
    return say("action-roll"), cup, outline(10, 10, 310, 152)


def _draw_roll_or_ramp(context: RenderContext[View], chosen: Selection) -> Layers:
    race, say = chosen.race, context.say
    if race.phase == "over":
        caption = text(say("tray-over"), WIDTH / 2, 138, 22, CHALK, serif=True)
        return icon("flag", WIDTH / 2, 66, 90) + caption
    ramp = icon("hazard-ramp", 385, 66, 84)
    ramp += text(f"{say('tile-ramp')} ×{race.car.ramps}", 385, 138, 17, CHALK)
    if chosen.tile:
        ramp = rect(330, 10, 110, 152, "#ffe27a55", 8) + ramp
    ramp, shape = ramp if race.car.ramps else faded(ramp), outline(330, 10, 110, 152)
    return (
        context.piece("dice", *_draw_roll_button(say.common), do="roll"),
        context.piece("hazard ramp", say("tile-ramp"), ramp, shape, pick=context.actions[1:]),
    )


def _draw_dice(context: RenderContext[View], chosen: Selection) -> Layers:
    race, say, pieces, unused = chosen.race, context.say.common, [], chosen.race.unused[:]
    is_rolling, throw = race.phase == "roll", f"die-{race.round}-{race.mover}-{race.rerolls}"
    can_keep = is_rolling and race.rerolls and context.actions
    first_new = len(race.dice) - race.fresh
    for n, (x, face) in enumerate(zip(_centred_xs(len(race.dice)), race.dice, strict=True)):
        unused[face] -= 1
        key = f"{throw}-{n}" if n >= first_new else ""
        name, die, shape = _draw_die(FACES[face], x, key, not is_rolling and unused[face] < 0, say)
        if can_keep:
            if chosen.kept[n]:
                glow = rect(x - 41, 7, 82, 102, "#ffe27a44", 8)
                die = glow + die + icon("padlock", x + 27, 20, 28)
                name = say("piece-kept", face=name)
            # Each touch changes what is picked, so the die draws its own light.
            die += rect(x - 41, 7, 82, 102, "none", 8, stroke(GOLD, 2))
            piece = die_piece_name(chosen.kept, n)
            pieces.append(context.piece(piece, name, die, shape, inspectable=True))
        else:
            pieces.append(static_piece(f"die {FACES[face]}", name, die, shape))
    return tuple(pieces)


@memo(512)
def _draw_die(face: str, x: float, key: str, is_spent: bool, say: Say) -> tuple[str, str, str]:
    """Return a die's label, body and shape. A `key` makes a newly rolled die tumble."""
    name, die = say(f"face-{face}"), icon(f"die-{face}", x, 48, 76)
    die = faded(die, 0.3) if is_spent else die
    die = group(die, f'data-key="{key}" data-tumbles=""') if key else die
    return name, die + text(name, x, 98, 14, CHALK), outline(x - 41, 7, 82, 102)


def _draw_chip(words: str, x: float, width: float, note: str = "") -> tuple[str, str]:
    chip = rect(x - width / 2, 115, width, 51, PAPER, 9)
    chip += text(words, x, 131 if note else 140, 19, INK, bold=True)
    if note:
        chip += icon("sign-steer", x - 9, 153, 20) + text(note, x + 10, 153, 16)
    return chip, outline(x - width / 2, 115, width, 51, 9)


def _draw_reroll_buttons(context: RenderContext[View], chosen: Selection) -> Layers:
    say, rerolls, actions = context.say, chosen.race.rerolls, context.actions
    label = say("tray-rerolls", count=rerolls)
    if not actions:
        return text(label, WIDTH / 2, 140, 18, CHALK)
    left = text(f"↻ {rerolls}", WIDTH / 2, 140, 22, CHALK, bold=True)
    left = left if rerolls else icon("bonus-loaded", WIDTH / 2, 140, 50)
    shape = outline(WIDTH / 2 - 34, 115, 68, 51)
    pieces = [context.piece("rerolls", label, left, shape, ask=actions[1:], quiet=bool(rerolls))]
    if chosen.reroll in actions:
        chip = _draw_chip(say("tray-reroll", count=chosen.kept.count(False)), 97, 176)
        pieces.append(context.piece("reroll", "", *chip, do=chosen.reroll))
    return *pieces, context.piece("dice", "", *_draw_chip(say("tray-keep"), 353, 176), do="keep")


def _draw_buttons(context: RenderContext[View], chosen: Selection) -> Layers:
    race, say, actions, pieces = chosen.race, context.say, context.actions, []
    if race.phase == "roll":
        return _draw_reroll_buttons(context, chosen)
    if race.phase == "drive" or not actions:
        words = describe_turn(race, say) if race.phase == "drive" else say(f"phase-{race.phase}")
        return paragraph(words, WIDTH / 2, 140, 18, WIDTH - 10, CHALK)
    pitch = min(130, (WIDTH - 8) / len(actions))
    for x, action in zip(_centred_xs(len(actions), pitch), actions, strict=True):
        verb, number = action.split()
        if verb == "speed":
            words = f"{number} mph" if pitch > 95 else number
            chip = _draw_chip(words, x, pitch - 8, str(free_steers(race.car, int(number) // 10)))
        elif verb == "crane":
            chip = _draw_chip(number, x, pitch - 8)
        else:
            words = say("tray-repair", count=int(number)) if pitch > 125 else f"+{number}"
            chip = _draw_chip(words, x, pitch - 8)
        pieces.append(context.piece(action, "", *chip, do=action))
    return tuple(pieces)


def _draw_route_summary(context: RenderContext[View], chosen: Selection) -> str:
    say, space = context.say, route_end(chosen.race, chosen.route)
    outcome = chosen.suggested[space][1]
    title = say("tray-route", space=NAMES[outcome.space], count=outcome.moves)
    body = text(title, WIDTH / 2, 26, 20, GOLD, bold=True)
    body += paragraph(describe_route_cost(outcome, say), WIDTH / 2, 76, 19, WIDTH - 20, CHALK)
    action, ways = f"drive {chosen.route}", [f"drive {route}" for route in chosen.routes[space]]
    if len(ways) == 1:
        chip = _draw_chip(say("tray-go"), WIDTH / 2, 300)
        return body + context.piece("go", "", *chip, do=action)
    body += context.piece("go", "", *_draw_chip(say("tray-go"), 115, 205), do=action)
    label = say("tray-ways", count=len(ways))
    return body + context.piece("ways", label, *_draw_chip(label, 335, 205), ask=ways)
