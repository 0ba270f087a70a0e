"""Small pieces of wording."""

from rules import momentum
from rules.game import Game
from rules.projects.time import DAYS, INCREMENTS, TENTHS
from rules.words import count

_MOST_PIPS = 10
_NEVER = 1e-12


def duration(tenths: int) -> str:
    days = tenths / TENTHS
    if days < DAYS["year"]:
        unit = next((unit for unit in ("month", "week") if days and not days % DAYS[unit]), "day")
        if unit != "day" or days < 2 * DAYS["month"]:
            return count(days / DAYS[unit], unit)
    years, rest = divmod(tenths, DAYS["year"] * TENTHS)
    months, rest = divmod(rest, DAYS["month"] * TENTHS)
    parts = {"year": years, "month": months, "day": rest / TENTHS}
    return " ".join(count(number, unit) for unit, number in parts.items() if number)


def typed_duration(tenths: int) -> str:
    """As a command takes it."""
    return duration(tenths).replace(",", "")


def bar(remaining: int) -> str:
    return "▰" * (INCREMENTS - remaining) + "▱" * remaining


def pips(held: int, most: int) -> str:
    if most > _MOST_PIPS:
        return f"{held} of {most}"
    return f"{'●' * held}{'○' * (most - held)} {held}"


def momentum_line(game: Game) -> str:
    whose = "Table Momentum" if game.table else "Momentum"
    return f"{whose} {pips(game.momentum, momentum.cap(game))}"


def scene_line(game: Game) -> str:
    return f"Scene {game.scene}" + (f" · {game.scene_title}" if game.scene_title else "")


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    rounded = round(round(100 * chance, 9))
    if rounded == 0 and chance > _NEVER:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 - _NEVER else f"{rounded}%"


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
