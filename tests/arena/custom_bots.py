"""Bots that a user might write, good and bad. The tests name them as `custom_bots:Class`."""

import ctypes
import gc
import json
import os
import random
import sys
import time
from pathlib import Path

from ludoteca.engine.moment import MatchConfig


class Dice:
    """Takes its luck from `random`, and prints."""

    def choose(self, match, seat):
        print("thinking")
        os.write(1, b"still thinking\n")
        return random.choice(match.actions(seat))


class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, match, seat):
        action = self.rng.choice(match.actions(seat))
        # What it does to its sample is its own affair.
        match.play(seat, match.actions(seat)[0])
        return action


class Spy(Seeded):
    """Writes down its sample, and the key of every match in its process."""

    def choose(self, match, seat):
        keys = [each.key.hex() for each in gc.get_objects() if isinstance(each, MatchConfig)]
        with Path("spied.jsonl").open("a") as file:
            print(json.dumps([seat, match.to_json(), keys]), file=file)
        return super().choose(match, seat)


class Moody(Seeded):
    """Misbehaves in seat 0, in the way that the variable MOOD says."""

    def choose(self, match, seat):
        if seat:
            return super().choose(match, seat)
        Path("pid").write_text(str(os.getpid()))
        return {
            "illegal": lambda: "<b>cheat</b>",
            "nothing": lambda: None,
            "raises": lambda: 1 / 0,
            "quits": lambda: sys.exit(3),
            "vanishes": lambda: os._exit(7),
            # In C, and holding the interpreter's lock.
            "hangs": lambda: ctypes.PyDLL(None).sleep(600),
        }[os.environ["MOOD"]]()


class Needy(Dice):
    def __init__(self, weights):
        self.weights = weights


class Mute:
    pass


class Picky:
    def __init__(self, place, note=""):
        self.place = place
        Path("note").write_text(repr(note))

    def choose(self, match, seat):
        return match.actions(seat)[self.place]


class Busy:
    """Uses this many times the seconds that it is given."""

    def __init__(self, times=1):
        self.times = times

    def choose(self, match, seat, seconds):
        end = time.process_time() + self.times * seconds
        while time.process_time() < end:
            pass
        return match.actions(seat)[0]
