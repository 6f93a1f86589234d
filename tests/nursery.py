"""What the tests' servers and commands are forked from, so that a hundred cost one import."""

import gc
import os
import sys
from functools import cache

import ludoteca.web.app
import ludoteca.web.server
from ludoteca.cli import main
from ludoteca.games import boxes
from ludoteca.guides import shelf
from ludoteca.web.site import WORDS

shelf.built_in = cache(shelf.built_in)
WORDS.say("en")
for box in boxes():
    shelf.built_in(box)
    box.voice.lexicon.say("en")
gc.freeze()


def run(arguments, folder, environment, *pipes):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for number, pipe in enumerate(pipes):
        os.dup2(pipe.fileno(), number)
    sys.stdin = os.fdopen(0, encoding="utf-8")
    sys.stdout, sys.stderr = (os.fdopen(n, "w", 1, encoding="utf-8") for n in (1, 2))
    sys.argv = [ludoteca.__name__, *arguments]
    main()
