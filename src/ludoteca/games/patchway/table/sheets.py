"""The detail sheet that opens for each piece."""

from ludoteca.games.patchway.rules.components import LINES, LINES_AT, STATIONS, next_stations
from ludoteca.games.patchway.rules.view import View
from ludoteca.games.patchway.table.board import car_stations, station_action, worker_drops
from ludoteca.games.patchway.text import narrator
from ludoteca.scene.parts import RenderContext, Sheet


def open_piece(context: RenderContext[View], piece: str) -> Sheet:
    view, say = context.view, context.say
    kind, *args = piece.split()
    if kind == "station":
        return _station_sheet(context, args[0])
    if kind in ("car", "rush"):
        return _car_sheet(context, args[0], [piece] if kind == "rush" else [])
    if kind in ("staff", "door"):
        return _worker_sheet(context, args[0], walks=kind == "staff")
    if kind == "key":
        return Sheet(say(f"token-{args[0]}"), args[0], [say(f"about-{args[0]}")], "tokens")
    if kind == "wait":
        return Sheet(say("action-wait"), "metro", [say("about-wait")], "time", ["wait"])
    if kind == "lines":
        return Sheet(say("piece-lines"), "metro", [say("about-lines")], "rounds")
    station = narrator.station_name(view.next_card, say) if view.next_card else say("none")
    return Sheet(
        say("piece-pile", count=view.cards, station=station), "card", [say("about-pile")], "rounds"
    )


def _station_sheet(context: RenderContext[View], station: str) -> Sheet:
    say, serving = context.say, LINES_AT[STATIONS.index(station)]
    lines = [say("about-station", lines=say.all_of(say(f"line-{LINES[line]}") for line in serving))]
    tokens = [(kind, say(f"about-{kind}")) for kind in context.view.tokens.get(station, ())]
    art = "central" if station == "h" else "interchange" if len(serving) > 1 else "stop"
    action = station_action(context, station)
    if not action:
        lines.append(say("hint-pick"))
    return Sheet(
        narrator.station_name(station, say), art, lines, "cars", [action] if action else [], tokens
    )


def _car_sheet(context: RenderContext[View], name: str, actions: list[str]) -> Sheet:
    view, say = context.view, context.say
    car = view.cars[name]
    lines = [
        narrator.describe_car(view, name, say),
        say("about-rush", chance=narrator.spill_percent(car)),
    ]
    if car.locked_for is not None:
        lines.append(say("about-locked", seat=say.name(car.locked_for)))
    ways = next_stations(LINES.index(name), STATIONS.index(car.heading or car.at))
    steps = [f"{verb} {name} {STATIONS[way]}" for verb in ("go", "rush") for way in ways]
    return Sheet(
        say("piece-car", line=say(f"line-{name}")), f"car-{name}", lines, "cars", actions or steps
    )


def _worker_sheet(context: RenderContext[View], name: str, *, walks: bool) -> Sheet:
    view, say = context.view, context.say
    door = f"{'leave' if view.staff[name].car else 'board'} {name}"
    drops = worker_drops(name, view.staff[name], car_stations(view)) if walks else {}
    actions = dict.fromkeys([door, *drops.values()])
    lines = [
        say(f"about-{name.partition('-')[0]}"),
        say("about-where", where=narrator.describe_location(view.staff[name], say)),
    ]
    return Sheet(say(f"title-{name}"), name, lines, "staff", list(actions))
