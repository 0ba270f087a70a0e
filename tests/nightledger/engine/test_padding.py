"""A key that was held down changes nothing about how a message reads."""

import pytest

PAD = " " * 1900


@pytest.mark.parametrize(
    "message",
    [
        "{}roll 5 diff 2 rolled 6 6 2 3 4{}",
        "{}/{}note The door was open.",
        "{}new table Weather:{}rain, fog",
        "npc Danny{}- my brother,{}6 dice",
        "npc Danny{}:{}my brother",
        "rename Kane{}to{}Don Kane",
        "rename Kane{}->{}Don Kane",
    ],
)
def test_long_runs_of_spaces_read_as_one(bot, message):
    def said(player, pad):
        talk = bot.other(player)
        return talk("npc Kane", message.format(pad, pad))

    plain, padded = said("ana", " "), said("ben", PAD)
    assert (padded.text, padded.game) == (plain.text, plain.game)


@pytest.mark.parametrize("words", [20, 1000])
def test_a_power_whose_name_is_too_long_is_refused_before_any_question(bot, words):
    bot.refuses("power Bob" + " to" * words, "60 characters")


def test_the_longest_name_of_a_power_can_come_before_its_discipline(bot):
    name = "A" * 60
    bot(f"power {name} Thin-Blood Alchemy 1")
    assert name in bot("powers").text


def test_a_name_with_many_joints_can_be_renamed(bot):
    title = "From A to B to C to D as E"
    assert bot(f"thread {title}", f"rename {title} to Back to A").game.threads == ["Back to A"]
