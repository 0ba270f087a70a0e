"""Ten increments, and the project completes by itself."""

from rules import limits
from rules.character import Character
from rules.errors import RefusedError
from rules.events import Ended, Event, Moved, TimePassed
from rules.game import Game
from rules.projects import ending
from rules.projects.project import Project
from rules.projects.time import INCREMENTS, TENTHS
from rules.words import count


def check_running(project: Project) -> None:
    if project.state == "failed":
        raise RefusedError(f"{project.name} has not begun: its Launch failed. Relaunch it first.")
    if project.state == "unstaked":
        needed = count(project.required, "dot")
        raise RefusedError(f"{project.name} is waiting for its stake of {needed}. Name that first.")


def advance(who: Character, project: Project, increments: int) -> list[Ended]:
    project.remaining = max(0, project.remaining - increments)
    return [] if project.remaining else [ending.complete(who, project)]


def tick(who: Character, project: Project, increments: int) -> list[Event]:
    """Moves one project, forward or back, and no time."""
    check_running(project)
    limits.within("A tick", abs(increments), 1, limits.OTHERS)
    if project.remaining - increments > INCREMENTS:
        raise RefusedError(f"{project.name} has {project.remaining} left, of at most {INCREMENTS}.")
    project.stake_movable = False
    return [*advance(who, project, increments)]


def wait(game: Game, days: int) -> list[Event]:
    """Moves time for everyone's running projects. Leftover days carry."""
    game.day += days
    passed = TimePassed(days, [])
    events: list[Event] = [passed]
    owners = {p.number: seat for seat in game.seats for p in seat.character.projects}
    projects = game.projects
    passed.moves = [Moved(p, p.remaining, p.state == "running") for p in projects]
    # Rewards for one trait depend on their order, so the sooner project completes first.
    for project in sorted(projects, key=lambda project: project.time_left):
        project.stake_movable = False
        if project.state == "running":
            increments, project.carried = divmod(project.carried + days * TENTHS, project.increment)
            seat = owners[project.number]
            for ended in advance(seat.character, project, increments):
                ended.seat = seat.number
                events.append(ended)
    return events


def days_until_done(projects: list[Project]) -> int:
    """The whole days until the first of these completes."""
    running = [project for project in projects if project.state == "running"]
    if not running:
        for project in projects:
            check_running(project)
        raise RefusedError("No project is running. To pass time anyway: wait 2 months")
    return -(-min(project.time_left for project in running) // TENTHS)
