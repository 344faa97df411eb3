import argparse
import time
from collections import deque
from math import cos, pi
from statistics import fmean

import numpy as np
import torch

from build_scripts.intuition.self_play import Mind, play_round
from tabinet.opponents import senses
from tabinet.opponents.intuition import PLAYERS, WEIGHTS_FILE, WIDTHS

_DEALS = 192  # In a round.
_BATCH = 1024
_STEP = 1.5e-3
_CLUE_STEP = 0.004
_REPORT_EVERY = 250


def mind_of(network: torch.nn.Sequential, clues: np.ndarray) -> Mind:
    first, second, third = (
        torch.vstack((layer.weight.T, layer.bias)).detach().numpy().copy() for layer in network[::2]
    )
    return Mind(first, second, third, clues)


def learn(rounds: int) -> None:
    torch.manual_seed(PLAYERS)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    sizes = (senses.count_inputs(PLAYERS), *WIDTHS)
    layers = [(torch.nn.Linear(*pair), torch.nn.ReLU()) for pair in zip(sizes, WIDTHS, strict=False)]
    network = torch.nn.Sequential(*(part for layer in layers for part in layer))[:-1]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.01, fused=True)
    clues, margins, started = np.zeros(senses.CLUES), deque[float](maxlen=_REPORT_EVERY), time.monotonic()
    for done in range(1, rounds + 1):
        pace = 0.01 + 0.99 * (1 + cos(pi * done / rounds)) / 2
        optimiser.param_groups[0]["lr"] = _STEP * pace
        rows, targets, margin = play_round(PLAYERS, _DEALS, mind_of(network, clues), _CLUE_STEP * pace, done)
        rows, targets = torch.from_numpy(rows), torch.from_numpy(targets)
        known = torch.nonzero(~targets.isnan())[:, 0]
        for batch in known[torch.randperm(len(known))].chunk(len(known) // _BATCH):
            optimiser.zero_grad()
            torch.nn.functional.mse_loss(network(rows[batch])[:, 0], targets[batch]).backward()
            optimiser.step()
        margins.append(margin)
        if done % _REPORT_EVERY == 0 or done == rounds:
            mind = mind_of(network, clues)
            parts = (mind.clues, mind.first, mind.second, mind.third)
            WEIGHTS_FILE.write_bytes(b"".join(part.astype("<f2").tobytes() for part in parts))
            minutes = (time.monotonic() - started) / 60
            print(f"round {done}, {minutes:.1f} min: {fmean(margins):+.2f} against greedy", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m build_scripts.intuition", description="See docs/opponents.md."
    )
    parser.add_argument("--rounds", type=int, default=2_500, help=f"of {_DEALS} deals each")
    learn(parser.parse_args().rounds)


if __name__ == "__main__":
    main()
