"""What raises Heat, how it cools, and when it catches up."""

import random

import pytest

from rules import audit, house, scenes
from rules.character import Counter
from rules.errors import RefusedError
from rules.rolls.intents import Check, Pool
from rules.time import passing
from rules.time.calendar import Stretch
from rules.vampire import afflictions, hunger
from rules.world import heat, reactions
from rules.world.heat import HEAT, HeatCaughtUp
from tests.rules.building import roll, vampire


def no_die(sides):
    raise AssertionError("A die was drawn.")


def wait(game, who, days):
    reactions.react(game, who, passing.wait(game, Stretch(0, days)), no_die)


def new_scene(game, who, die):
    return reactions.react(game, who, scenes.begin(game, None, session=False), die)


def test_at_the_top_a_new_point_takes_the_place_of_the_oldest():
    game, who = vampire(Heat=5)
    [rose] = heat.rise(game, who, "kill")
    assert (rose.before, rose.after) == (5, 5)
    assert game.world.heat == ["talk"] * 4 + ["kill"]


@pytest.mark.parametrize(("days", "left"), [(29, 3), (30, 2), (59, 2), (60, 1), (1000, 0)])
def test_thirty_days_take_a_point_off(days, left):
    game, who = vampire(Heat=3)
    wait(game, who, days)
    assert HEAT.value(game, who) == left


@pytest.mark.parametrize("seed", range(30))
def test_waiting_in_pieces_cools_as_waiting_at_once_does(seed):
    chance = random.Random(seed)
    pieces = [chance.randint(1, 45) for _ in range(chance.randint(2, 6))]
    game, who = vampire(Heat=chance.randint(0, 5))
    at_once = game.copy()
    wait(at_once, at_once.seats[0].character, sum(pieces))
    for days in pieces:
        wait(game, who, days)
    assert game.world == at_once.world


def test_days_without_heat_do_not_count_against_the_next_point():
    game, who = vampire(Heat=1)
    wait(game, who, 59)
    heat.rise(game, who, "kill")
    wait(game, who, 29)
    assert game.world.heat == ["kill"]


@pytest.mark.parametrize(
    ("face", "cause", "left"),
    [(1, "kill", ["mess"]), (2, "mess", ["kill"]), (3, None, ["kill", "mess"])],
)
def test_a_die_at_or_under_heat_picks_the_point_that_catches_up(face, cause, left):
    game, who = vampire()
    game.world.heat = ["kill", "mess"]
    events = new_scene(game, who, lambda sides: face)
    assert events == [HeatCaughtUp(cause, face, 2)] * bool(cause)
    assert game.world.heat == left


def test_no_die_is_drawn_without_heat():
    assert new_scene(*vampire(), no_die) == []


def test_the_house_rule_ends_it():
    game, who = vampire(Heat=3)
    reactions.react(game, who, [house.set_rule(game, "heat", "off")], no_die)
    assert heat.rise(game, who, "kill") == game.world.heat == []
    with pytest.raises(RefusedError, match="Heat is off"):
        HEAT.set(game, who, 1)


def test_it_lies_idle_beside_a_players_own_heat():
    game, who = vampire(Heat=2)
    who.counters["heat"] = Counter(7)
    wait(game, who, 90)
    assert heat.rise(game, who, "kill") == new_scene(game, who, no_die) == []
    assert (who.counters["heat"].value, len(game.world.heat)) == (7, 2)


@pytest.mark.parametrize(
    ("level", "days", "on", "sound"),
    [
        (5, 29, True, True),
        (0, 0, False, True),
        (6, 0, True, False),
        (1, 30, True, False),
        (1, -1, True, False),
        (0, 1, True, False),
        (1, 0, False, False),
    ],
)
def test_a_backup_has_heat_that_play_could_reach(level, days, on, sound):
    game, _ = vampire()
    game.world.heat, game.world.days_cooling, game.house.heat = ["talk"] * level, days, on
    if sound:
        assert audit.check_solo_game(game) is None
    else:
        with pytest.raises(RefusedError, match="its Heat"):
            audit.check_solo_game(game)


def test_a_bestial_failure_a_kill_and_a_frenzy_each_raise_it_and_torpor_does_not():
    game, who = vampire(Hunger=1)
    roll(game, Check(Pool(dice=1)), "1")
    events = [
        hunger.drain(game, who),
        afflictions.impose(who, "Frenzy", "fury"),
        afflictions.impose(who, "Torpor", "wounds"),
    ]
    assert len(reactions.react(game, who, events, no_die)) == 2
    assert game.world.heat == ["beast", "kill", "frenzy"]


@pytest.mark.parametrize(("rule", "word", "left"), [("boon", "2", 2), ("heat", "off", 0)])
def test_of_the_house_rules_only_its_own_ends_it(rule, word, left):
    game, who = vampire(Heat=2)
    reactions.react(game, who, [house.set_rule(game, rule, word)], no_die)
    assert HEAT.value(game, who) == left
