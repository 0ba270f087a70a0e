"""Random tables: their dice, their ranges, their limits and drawing from them."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import audit
from rules.errors import RefusedError
from rules.game import solo_game
from rules.world import draws, random_tables, table_dice, table_rows
from rules.world.table_dice import TableDice
from rules.world.table_rows import RandomTable, Row
from tests.rules.building import refused

D66 = TableDice(2, 6, digits=True)


def listing(name, *texts):
    rows = [Row([(n, n)], text) for n, text in enumerate(texts, 1)]
    return RandomTable(name, [TableDice(1, len(rows))], rows)


def drawn(*tables, chance=lambda sides: sides):
    return draws.draw(tables[0], {each.name: each for each in tables}.get, chance).text


SPANS = st.tuples(st.integers(1, 3), st.integers(1, 3))


@given(st.lists(st.tuples(SPANS, SPANS), min_size=1, max_size=3) | st.just([((1, 3), (1, 3))]))
def test_a_table_passes_only_if_every_roll_finds_one_row(boxes):
    table = RandomTable("T", [TableDice(1, 3)] * 2, [Row(list(box), "x") for box in boxes])
    cells = sorted(
        cell for box in boxes for cell in product(*(range(low, high + 1) for low, high in box))
    )
    forwards = all(low <= high for box in boxes for low, high in box)
    if forwards and cells == list(product((1, 2, 3), repeat=2)):
        table_rows.check(table)
    else:
        with pytest.raises(RefusedError, match="row"):
            table_rows.check(table)


@pytest.mark.parametrize(
    ("throw", "ranges", "cause"),
    [
        (TableDice(1, 6), [(1, 2), (4, 6)], "before row 2 .* no row has 3"),
        (TableDice(1, 6), [(2, 6)], "before row 1 .* no row has 1"),
        (TableDice(1, 6), [(1, 5)], "after row 1 .* no row has 6"),
        (TableDice(1, 6), [(4, 6), (1, 4)], "row 2 .* and row 1 .* overlap at 4"),
        (TableDice(1, 6), [(1, 7)], "does not fit 1d6"),
        (TableDice(1, 6), [(6, 1)], "backwards"),
        (D66, [(11, 16), (22, 66)], "no row has 21"),
        (TableDice(21, 6), [(21, 126)], "can't roll"),
    ],
)
def test_broken_ranges_are_refused_by_row(throw, ranges, cause):
    with pytest.raises(RefusedError, match=cause):
        table_rows.check(RandomTable("T", [throw], [Row([each], "x") for each in ranges]))


@pytest.mark.parametrize(
    ("throws", "typed", "results"),
    [
        ([TableDice(2, 6, 1)], None, [13]),
        ([TableDice(2, 6)], [3, 4], [7]),
        ([TableDice(2, 6)], [7], [7]),
        ([TableDice(1, 100)], [0], [100]),
        ([TableDice(1, 100, -1)], [0], [0]),
        ([D66], [3, 5], [35]),
        ([D66], [35], [35]),
        ([TableDice(1, 6), TableDice(1, 8)], [2, 8], [2, 8]),
    ],
)
def test_a_player_gives_the_result_or_each_face(throws, typed, results):
    assert table_dice.roll(throws, lambda sides: sides, typed) == results


@pytest.mark.parametrize("typed", [[1], [13], [7, 1], [1, 2, 3]])
def test_dice_that_could_not_have_fallen_are_refused(typed):
    with pytest.raises(RefusedError):
        table_dice.roll([TableDice(2, 6)], lambda sides: 1, typed)


@pytest.mark.parametrize(
    ("entry", "text"),
    [
        ("{Sky} and {Sky}", "fog and fog"),
        ("{a, {b,{Sky}}}!", "fog!"),
        ("{unknown} {} {0.real} {no {Sky}}", "{unknown} {} {0.real} {no fog}"),
        ("} { {a,b}", "} { b"),
    ],
)
def test_braces_draw_or_pick_or_stay(entry, text):
    assert drawn(listing("T", entry), listing("Sky", "rain", "fog")) == text


def test_a_loop_is_named():
    with pytest.raises(RefusedError, match="loop: B → C → B"):
        drawn(listing("A", "{B}"), listing("B", "{C}"), listing("C", "{x,{B}}"))


@pytest.mark.parametrize(
    ("entry", "one_more", "other", "cause"),
    [
        ("{B}" * 100, "{B}" * 101, "x", "100 other draws"),
        ("{B}{B}", "{B}{B}.", "x" * 1500, "3,000 characters"),
        ("{" * 20 + "}" * 20, "{" * 21 + "}" * 21, "x", "20 deep"),
    ],
    ids=["draws", "length", "depth"],
)
def test_a_draw_stops_at_its_limits(entry, one_more, other, cause):
    assert drawn(listing("A", entry), listing("B", other))
    with pytest.raises(RefusedError, match=cause):
        drawn(listing("A", one_more), listing("B", other))


@pytest.mark.parametrize(
    ("most", "more", "cause"),
    [
        (["x"] * 10_000, ["x"] * 10_001, "10,000 entries"),
        (["x" * 2000], ["x" * 2001], "2,000 characters"),
        (["x" * 2000] * 519, ["x" * 2000] * 520, "1 MB"),
    ],
    ids=["rows", "entry", "bytes"],
)
def test_the_limits_on_one_table(most, more, cause):
    random_tables.check(listing("T", *most))
    with pytest.raises(RefusedError, match=cause):
        random_tables.check(listing("T", *more))


@pytest.mark.parametrize(
    ("tables", "texts", "cause"),
    [(500, ["x"], "500 random"), (5, ["x"] * 10_000, "50,000"), (8, ["x" * 2000] * 519, "8 MB")],
    ids=["tables", "entries", "bytes"],
)
def test_a_full_game_can_replace_a_table_but_not_add_one(tables, texts, cause):
    game = solo_game()
    random_tables.keep(game, [listing(f"T{n}", *texts) for n in range(tables)])
    random_tables.keep(game, [listing("T0", *texts)])
    with pytest.raises(RefusedError, match=cause):
        random_tables.keep(game, [listing("More", *texts[:20])])
    assert [head.number for head in game.world.tables.values()] == list(range(1, tables + 1))


def test_a_renamed_table_keeps_its_place_and_its_number():
    game = solo_game()
    random_tables.keep(game, [listing("Rain", "a", "b"), listing("Fog", "c", "d")])
    random_tables.rename(game, "Rain", "Sleet")
    numbers = [(name, head.number) for name, head in game.world.tables.items()]
    assert numbers == [("Sleet", 1), ("Fog", 2)]
    assert (random_tables.remove(game, "Sleet").number, list(game.world.tables)) == (1, ["Fog"])


def test_a_table_from_a_backup_must_be_the_one_that_its_game_lists():
    game, rain = solo_game(), listing("Rain", "a", "b")
    random_tables.keep(game, [rain])
    audit.check_random_table(game, 1, rain)
    for number, table in ((2, rain), (1, listing("Rain", "a", "bb")), (1, listing("Fog", "a"))):
        with refused("a random table"):
            audit.check_random_table(game, number, table)
