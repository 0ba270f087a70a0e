"""Attacks."""

import pytest

from rules.rolls.intents import Pool
from rules.vampire import fights
from rules.vampire.fights import Attack, BlowsTraded
from tests.rules.building import check_bounds, of_kind, parts, roll, solo


@pytest.mark.parametrize(
    ("own", "weapon", "dealt", "suffered"),
    [
        ("6 6 6 6", 2, 4, 0),
        ("6 6 6 2", 0, 1, 0),
        ("6 6 2 2", 0, 1, 1),
        ("6 6 2 2", 2, 3, 1),
        ("6 2 2 2", 2, 0, 1),
        ("2 2 2 2", 2, 0, 2),
    ],
)
def test_against_a_foes_2_successes(own, weapon, dealt, suffered):
    game, _ = solo()
    events = roll(game, Attack(Pool(dice=4), opposing=2, weapon=weapon), own, "6 6")
    [blows] = of_kind(BlowsTraded, events)
    assert (blows.dealt, blows.suffered, game.momentum) == (dealt, suffered, 1 if dealt else 2)


@pytest.mark.parametrize(("own", "dealt"), [("6 6 6", 3), ("6 6 2", 2), ("6 2 2", 0)])
def test_a_difficulty_does_not_hit_back(own, dealt):
    [blows] = of_kind(BlowsTraded, roll(solo()[0], Attack(Pool(dice=3), 2, weapon=2), own))
    assert (blows.dealt, blows.suffered) == (dealt, 0)


def test_a_weapons_bounds():
    check_bounds(lambda n: parts(solo()[0], Attack(Pool(dice=1), weapon=n)), 0, 10, "weapon")


@pytest.mark.parametrize(
    ("margin", "weapon", "glancing"), [(0, 0, True), (0, 1, False), (1, 0, False), (1, 1, False)]
)
def test_a_hit_with_neither_margin_nor_weapon_is_glancing(margin, weapon, glancing):
    assert fights.blows(margin, weapon, opposed=False).glancing is glancing
