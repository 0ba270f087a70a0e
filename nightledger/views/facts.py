"""The `roll`, `project`, `odds` and `game` objects of the pipe protocol."""

from typing import Any

from rules.character import Character
from rules.game import Game
from rules.judging import Rolled
from rules.odds.roll import Odds
from rules.projects.project import Project
from rules.projects.time import TENTHS

Facts = dict[str, Any]


def roll(rolled: Rolled) -> Facts:
    return {
        "pool": rolled.plan.hand.total,
        "difficulty": rolled.plan.difficulty,
        "faces": rolled.throw.faces,
        "successes": rolled.successes,
        "opposing": rolled.opposing.successes if rolled.opposing else None,
        "margin": rolled.margin,
        "outcome": rolled.outcome,
        "critical": rolled.critical,
        "messy": "messy" in rolled.marks,
        "bestial": "bestial" in rolled.marks,
        "total_failure": rolled.total_failure,
        "botch": rolled.botch,
    }


def project(of: Project) -> Facts:
    days, part = divmod(of.increment, TENTHS)
    return {
        "number": of.number,
        "name": of.name,
        "state": of.state,
        "scope": of.terms.scope,
        "remaining": of.remaining,
        "increment_days": of.increment / TENTHS if part else days,
        "stake": of.stake,
    }


def odds(of: Odds) -> Facts:
    return {"win": of.of("win"), "tie": float(of.of("tie")), "fail": of.of("fail")}


def game(of: Game, who: Character) -> Facts:
    return {
        "momentum": of.momentum,
        "scene": of.scene,
        "hunger": who.hunger,
        "owed": who.owed,
        "traits": {
            name: {"rating": trait.rating, "staked": who.staked(name), "lost": trait.lost}
            for name, trait in who.traits.items()
        },
        "projects": [project(each) for each in who.projects],
    }
