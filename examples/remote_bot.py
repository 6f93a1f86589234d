"""A bot that plays on a Ludoteca site through the HTTP API, with only the standard library.

python examples/remote_bot.py http://127.0.0.1:8000 --game lotr-duel --against bot:easy
python examples/remote_bot.py LINK-TO-A-SEAT
"""

import argparse
import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

STALE, TOO_FAST = 409, 429


def choose(view: dict[str, Any], actions: list[str]) -> str:
    """Your bot goes here. `view` is all that its seat may see."""
    return random.choice(actions)


def call(url: str, token: str = "", body: object = None, prefer: str = "") -> Any:
    """Send a GET, or a POST of `body`, and return the JSON answer. Waits when rate-limited."""
    headers = {"Content-Type": "application/json", "Prefer": prefer}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urlopen(Request(url, data, headers), timeout=30) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code != TOO_FAST:
                raise
            time.sleep(float(error.headers.get("Retry-After", 1)))


def play(url: str, token: str) -> Any:
    """Play the seat until the game ends, and return the finished table."""
    table = call(url, token)
    while table["result"] is None:
        if not table["actions"]:
            table = call(url, token, prefer="wait=8")
            continue
        move = {"decision": table["decision"], "action": choose(table["view"], table["actions"])}
        try:
            table = call(f"{url}/moves", token, move)
        except HTTPError as error:
            # The question changed while the bot was thinking.
            if error.code != STALE:
                raise
            table = call(url, token)
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description="Play one seat of a table.")
    parser.add_argument("url", help="a seat's link, or a site on which to start a table")
    parser.add_argument("--game", default="lotr-duel")
    parser.add_argument("--against", default="bot:easy", help="the other seats: human,bot:hard")
    args = parser.parse_args()
    link = urlsplit(args.url)
    tables = f"{link.scheme}://{link.netloc}/api/tables"
    if held := parse_qs(link.fragment).get("seat"):
        table_id, token = link.path.rpartition("/")[2], held[0]
    else:
        opened = call(
            tables, body={"game": args.game, "seats": ["human", *args.against.split(",")]}
        )
        table_id, token = opened["id"], opened["seats"][0]["token"]
        print("Watch at", opened["url"], flush=True)
        for seat in filter(None, opened["seats"][1:]):
            print("Play at", seat["url"], flush=True)
    table = play(f"{tables}/{table_id}", token)
    print(f"Seat {table['seat']} finished: {json.dumps(table['result'])}")


if __name__ == "__main__":
    try:
        main()
    except HTTPError as error:
        sys.exit(f"The site refused: {error.read().decode(errors='replace')}")
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot reach the site: {error}")
