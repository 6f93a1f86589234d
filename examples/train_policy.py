"""From games to a live seat: play, export, train with scikit-learn, rate, and join a table.

pip install '.[dataset]' scikit-learn
python examples/train_policy.py [--games 300] [--folder policy-run] [--link SEAT-OR-INVITATION]
"""

import argparse
import json
import os
import pickle
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

from ludoteca import Match

Floats = NDArray[np.float32]


class Policy:
    """A bot that plays the legal action which its model thinks most likely."""

    def __init__(self, model: str) -> None:
        self.network = pickle.loads(Path(model).read_bytes())

    def choose(self, match: Match, seat: int) -> str:
        observation = np.concatenate([array.ravel() for array in match.observe(seat).values()])
        legal = [match.vocabulary.index(action) for action in match.actions(seat)]
        inputs = features(observation[None], [legal], len(match.vocabulary))
        chances = self.network.predict_proba(inputs)[0]
        return match.vocabulary[max(legal, key=lambda action: chances[action])]


def features(observations: Floats, legal: list[list[int]], actions: int) -> Floats:
    """Return the network's inputs: each observation with large counts damped, and its mask."""
    masks = np.zeros((len(legal), actions), np.float32)
    for mask, numbers in zip(masks, legal, strict=True):
        mask[numbers] = 4
    return np.hstack([np.arcsinh(observations), masks])


def train(decisions: Path, model: Path, epochs: int) -> None:
    """Teach a network to copy the winners' choices, reading the table a batch at a time."""
    file = pq.ParquetFile(decisions)
    actions = len(json.loads(file.schema_arrow.metadata[b"ludoteca"])["vocabulary"])
    network = MLPClassifier([64], learning_rate_init=0.003, random_state=0)
    for epoch in range(epochs):
        for batch in file.iter_batches(4000):
            rows = batch.filter(batch["won"])
            if not len(rows):
                continue
            network.batch_size = min(100, len(rows))
            observations = rows["observation"].flatten().to_numpy().reshape(len(rows), -1)
            inputs = features(observations, rows["legal_actions"].to_pylist(), actions)
            network.partial_fit(inputs, rows["action"].to_numpy(), classes=range(actions))
        print(f"Epoch {epoch + 1}: loss {network.loss_:.2f}", flush=True)
    model.write_bytes(pickle.dumps(network))


def ludoteca(*arguments: object, link: str = "") -> None:
    """Run a `ludoteca` command in this file's folder, from which it imports `Policy`."""
    line = ["ludoteca", *map(str, arguments)]
    print("\n$", shlex.join(line), flush=True)
    # A link is a secret, and other users of a machine can read a command line.
    variables = os.environ | ({"LUDOTECA_LINK": link} if link else {})
    ran = subprocess.run([sys.executable, "-m", *line], cwd=Path(__file__).parent, env=variables)
    if ran.returncode:
        sys.exit(ran.returncode)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a bot on the games of a built-in one.")
    parser.add_argument("--game", default="lotr-duel", help="a game for two rivals")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--test-games", type=int, default=100, help="for each pair of bots")
    parser.add_argument("--folder", type=Path, default=Path("policy-run"))
    parser.add_argument("--link", help="a seat's link or an invitation, to play there at the end")
    args = parser.parse_args()
    folder = args.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    games, decisions, model = (folder / n for n in ("games.jsonl", "games.parquet", "model.pickle"))
    policy, arena = f"train_policy:Policy(model={str(model)!r})", ("arena", args.game)

    ludoteca(*arena, "--bots", "easy,easy", "--games", args.games, "--records", games)
    ludoteca("dataset", games, "--out", decisions)
    train(decisions, model, args.epochs)
    # Another seed gives deals that training never saw.
    rivals = ("--round-robin", "--bots", f"{policy},random,easy", "--seed", 1)
    ludoteca(*arena, *rivals, "--games", args.test_games)
    if args.link:
        ludoteca("join", "--bot", policy, link=args.link)
    else:
        print(f'\nTo seat it at a table, in examples/: ludoteca join LINK --bot "{policy}"')


if __name__ == "__main__":
    main()
