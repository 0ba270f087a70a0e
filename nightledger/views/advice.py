"""Rush or wait: the recommendation, and the rows of its chart."""

from typing import Any

from nightledger.reply import File, Line, bold, line
from nightledger.views.text import duration, percent, typed_duration
from rules.odds.projects import Prospect
from rules.pool import Plan
from rules.projects.project import Project
from rules.projects.time import TENTHS
from rules.words import count

# Rushing is advised from the first increment at which it is this safe and this cheap.
_SAFE = 0.9
_CHEAP = 0.5
_BAR = 10


def best_wait(outlook: list[Prospect]) -> int:
    return next(n for n, p in enumerate(outlook) if p.finish >= _SAFE and p.dots_lost <= _CHEAP)


def recommendation(project: Project, outlook: list[Prospect]) -> list[Line]:
    waited, now = best_wait(outlook), outlook[0]
    then = outlook[waited]
    if waited == 0:
        reason = f"{percent(now.finish)} finish, and {now.dots_lost:.1f} dots lost on average."
        return [line(bold("Rush now.")), line(reason)]
    risk = (
        f"{percent(now.collapse)} collapse"
        if now.collapse > 0.005
        else f"{now.dots_lost:.1f} dots lost"
    )
    if waited == project.remaining:
        advice, reason = f"Wait it out: {_wait(project, waited)}.", "Waiting is certain."
    else:
        advice = f"Wait {_wait(project, waited)}, then rush."
        reason = f"Then: {percent(then.finish)} finish."
    return [line(bold(advice)), line(f"Rushing now: {risk}. {reason}")]


def wait_command(project: Project, outlook: list[Prospect]) -> str | None:
    waited = best_wait(outlook)
    if waited in (0, project.remaining):
        return None
    whole_days = -(-(waited * project.increment - project.carried) // TENTHS)
    return f"wait {typed_duration(whole_days * TENTHS)}"


def as_facts(outlook: list[Prospect]) -> list[dict[str, Any]]:
    return [
        {"wait": waited, "finish": p.finish, "collapse": p.collapse, "dots_lost": p.dots_lost}
        for waited, p in enumerate(outlook)
    ]


def chart(project: Project, plan: Plan, outlook: list[Prospect]) -> File:
    # Pillow is slow to load, and only this command needs it.
    from nightledger.files import chart as drawing

    rows = [(_wait(project, n) if n else "now", prospect) for n, prospect in enumerate(outlook)]
    subtitle = (
        f"Project {project.number}: Goal rolls with {count(plan.hand.total, 'die')}, to the end"
    )
    picture = drawing.draw(subtitle, rows, best_wait(outlook))
    sketch = ["█ finishes, ░ collapses; dots lost; wait"]
    for label, prospect in rows:
        filled = round(_BAR * prospect.finish)
        bar = "█" * filled + "░" * (_BAR - filled)
        sketch.append(f"{bar} {percent(prospect.finish):>4} {prospect.dots_lost:4.1f}  {label}")
    return File("rush-or-wait.png", picture, "image/png", sketch)


def _wait(project: Project, increments: int) -> str:
    return duration(increments * project.increment - project.carried)
