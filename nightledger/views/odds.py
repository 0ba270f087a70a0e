"""The odds of one roll."""

from nightledger.reply import Line, bold, line
from nightledger.views.text import duration, percent
from rules.character import Character
from rules.intents import Terms
from rules.odds import projects
from rules.odds.roll import Odds
from rules.projects.project import Project
from rules.words import count

_WORTH_A_LINE = 0.005


def outcomes(odds: Odds) -> list[Line]:
    tie = f" · tie {percent(odds.of('tie'))}" if odds.plan.opposition else ""
    told = [
        line(bold(f"Win {percent(odds.of('win'))}"), f"{tie} · fail {percent(odds.of('fail'))}")
    ]
    critical = f"Critical {percent(odds.critical)} · no" if odds.critical else "No"
    return [*told, line(f"{critical} successes {percent(odds.no_successes)}")]


def stakes(who: Character, terms: Terms, odds: Odds) -> list[Line]:
    if terms.memoriam:
        return [line(f"The stake is the {count(sum(terms.memoriam.values()), 'Memoriam dot')}.")]
    chances, win = projects.stakes(odds, terms.scope), odds.of("win")
    if not win:
        return []
    likeliest = max(chances, key=chances.__getitem__)
    told = [line(f"If you win, the likeliest stake is {likeliest}:")]
    told += [
        line(f"  {count(dots, 'dot')}: {percent(chance / win)}")
        for dots, chance in chances.items()
        if chance / win >= _WORTH_A_LINE
    ]
    cover = projects.cover(who, terms, odds.plan)
    short = sum(chance for dots, chance in chances.items() if dots > cover) / win
    verdict = f"too few in {percent(short)} of wins" if short else "enough for any win"
    return [*told, line(f"You can cover {cover}: {verdict}.")]


def goal(who: Character, project: Project, odds: Odds) -> list[Line]:
    breaking = projects.breaking_loss(who, project)
    finish = odds.where(lambda margin, _: margin >= project.remaining)
    collapse = odds.where(lambda margin, _: -margin >= breaking)
    return [
        line(f"{project.name}, on this roll:"),
        line(f"Finishes {percent(finish)} · ", bold(f"collapses {percent(collapse)}")),
        line(f"Waiting {duration(project.time_left)} is certain."),
    ]
