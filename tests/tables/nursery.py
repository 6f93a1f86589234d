"""Forks a real server for each line on standard input, so that fifty starts cost one import."""

import os
import sys

if __name__ == "__main__":
    import ludoteca.guides.shelf
    from ludoteca.cli import app

    shelf = ludoteca.guides.shelf.Shelf()
    ludoteca.guides.shelf.Shelf = lambda own: shelf
    import ludoteca.web.app
    import ludoteca.web.server

    for port in sys.stdin:
        if pid := os.fork():
            os.waitpid(pid, 0)
            print("gone", flush=True)
        else:
            print("pid", os.getpid(), flush=True)
            app([*sys.argv[1:], "--port", port.strip()])
