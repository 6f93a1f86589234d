"""A contest's results in figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ludoteca.arena.contest import Contest, PlayedGame
from ludoteca.arena.statistics import Tally, ratings, wilson
from ludoteca.engine.game import Json
from ludoteca.games import find_game


def share_of(game: PlayedGame, seat: int, *, together: bool) -> float:
    """Return a seat's share of the win. If the seats play `together`, each winner has all of it."""
    winners = game.result.winners
    return 0 if seat not in winners else 1 if together else 1 / len(winners)


def _tallies(contest: Contest, played: Iterable[PlayedGame]) -> dict[tuple[str, ...], Tally]:
    """Return the rivals' wins at each table, by the names of the bots that sat there."""
    wins: dict[tuple[str, ...], dict[str, float]] = {}
    for game in played:
        names = tuple(contest.bots[entrant] for entrant in sorted(game.entrants))
        won = wins.setdefault(names, dict.fromkeys(names, 0.0))
        for seat in game.result.winners:
            won[contest.bots[game.entrants[seat]]] += share_of(game, seat, together=False)
    return {names: Tally(won, Counter(names)) for names, won in wins.items()}


def _ratings(tallies: Iterable[Tally]) -> list[Json]:
    """Return the rating of each distinct bot, or nothing if all the bots are the same."""
    contested = [tally for tally in tallies if len(tally.seats) > 1]
    return [
        {"bot": name, "rating": round(elo), "interval": [round(low), round(high)]}
        for name, (elo, low, high) in (ratings(*contested) if contested else {}).items()
    ]


def _figures(places: Sequence[tuple[PlayedGame, int]], *, together: bool) -> Json:
    """Return the wins and scores of these seats in these games. A team counts once in a game."""
    games = len({id(game) for game, _ in places}) if together else len(places)
    shares = sum(share_of(game, seat, together=together) for game, seat in places)
    wins = shares / (len(places) / games)
    return {
        "games": games,
        "wins": wins,
        "win_rate": round(wins / games, 4),
        "interval": [round(end, 4) for end in wilson(wins, games)],
        "mean_score": round(sum(game.result.scores[s] for game, s in places) / len(places), 1),
    }


def _cpu_time(places: Sequence[tuple[PlayedGame, int]]) -> Json:
    """Return the CPU time of these seats, in those of the games that were timed."""
    timed = [game.cpu[seat] for game, seat in places if game.cpu]
    decisions, seconds = sum(count for count, _ in timed), sum(used for _, used in timed)
    return {
        "decisions": decisions,
        "cpu_seconds": round(seconds, 3),
        "cpu_seconds_per_decision": round(seconds / max(1, decisions), 6),
    }


def summarise(contest: Contest, played: Sequence[PlayedGame]) -> Json:
    """Return win rates by bot and by seat. Rivals who share a win each get a share of it."""
    together = find_game(contest.game).rules.cooperative
    by_bot = defaultdict[int, list[tuple[PlayedGame, int]]](list)
    for game in played:
        for seat, entrant in enumerate(game.entrants):
            by_bot[entrant].append((game, seat))
    tallies = {} if together else _tallies(contest, played)
    return {
        "game": contest.game,
        "games": len(played),
        "seed": contest.seed,
        "effort": max(contest.efforts),
        "cpu_time": contest.cpu_time,
        "options": contest.options,
        "bots": [
            {"bot": contest.bots[entrant]}
            | _figures(places, together=together)
            | (_cpu_time(places) if contest.is_timed else {})
            for entrant, places in sorted(by_bot.items())
        ],
        "seats": [
            {"seat": seat} | _figures([(game, seat) for game in played], together=together)
            for seat in range(contest.players)
        ],
        "tables": [{"bots": list(names), "wins": tally.wins} for names, tally in tallies.items()],
        "outcomes": dict(sorted(Counter(game.result.outcome for game in played).items())),
        "mean_moves": round(sum(game.moves for game in played) / len(played), 1),
        "ratings": _ratings(tallies.values()),
        "endings": dict(Counter(game.ending for game in played).most_common()),
        "forfeits": [
            {
                "game": number,
                "bot": contest.bots[game.entrants[forfeit.seat]],
                "seat": forfeit.seat,
                "cause": forfeit.cause,
                "detail": forfeit.detail,
            }
            for number, game in enumerate(played)
            if (forfeit := game.forfeit)
        ],
    }
