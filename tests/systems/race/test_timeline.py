"""Races are worth watching, and worth a bet."""

import numpy as np
import pytest

from systems.race.race_calling import PHOTO_SECONDS, SETTLED_SECONDS
from systems.race.running import STEP_SECONDS
from systems.race.timeline import odds_of, run_race

RUNNERS = tuple("abcdef")


@pytest.fixture(scope="module")
def races():
    return [run_race(seed, 0, RUNNERS) for seed in range(200)]


def progress(runs):
    """A row for each runner, from when the order settles until the race is won."""
    won = min(run.finish for run in runs.values())
    steps = slice(int(SETTLED_SECONDS / STEP_SECONDS), int(won / STEP_SECONDS))
    return np.array([[moment.progress for moment in run.moments[steps]] for run in runs.values()])


def test_the_field_strings_out_and_the_lead_still_changes(races):
    fields = [progress(runs) for runs in races]
    assert np.mean([np.ptp(field, axis=0).mean() for field in fields]) > 0.05
    assert 2.5 < np.mean([np.count_nonzero(np.diff(field.argmax(axis=0))) for field in fields]) < 4


def test_a_photo_finish_is_occasional(races):
    times = np.sort([[run.finish for run in runs.values()] for runs in races])
    assert 0.1 < np.mean(times[:, 1] - times[:, 0] < PHOTO_SECONDS) < 0.3


def test_favourites_win_far_more_often_than_outsiders(races):
    favourites = outsiders = 0
    for seed, runs in enumerate(races):
        winner, odds = min(runs, key=lambda who: runs[who].finish), odds_of(seed, list(RUNNERS))
        favourites += winner == min(odds, key=odds.get)
        outsiders += winner == max(odds, key=odds.get)
    assert favourites > 2 * outsiders > 0
