import random
from operator import mul

import pytest

from build_scripts.train_opponents import Evidence, Notebook, fit, train
from tabinet.opponents.judge import FEATURES, Context


def test_fitting_recovers_the_weights_behind_the_evidence():
    chance, notebook = random.Random(1), Notebook(Evidence)
    truths = {
        Context(2, 2, False, seat, 1, 3): [chance.uniform(-1, 1) for _ in range(FEATURES)] for seat in (0, 1)
    }
    for context, truth in truths.items():
        for _ in range(200):
            features = tuple(chance.gauss(0, 1) for _ in truth)
            notebook[context].add(features, sum(map(mul, features, truth)), weight=50)
    weights = fit(notebook)
    for context, truth in truths.items():
        assert weights[context] == pytest.approx(truth, abs=0.02)


def test_a_little_self_play_learns_that_the_reply_costs_points():
    reply = 1
    assert train(rounds=1, games=3, seating=(2, True, 1.0))["2/2 early next 1"][reply] < -0.2
