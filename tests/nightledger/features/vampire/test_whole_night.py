"""What the night offers, at a table too, and what a backup and the pipe keep of it."""

import pytest

from tests.support.talk import Talk, saved_game

NEW_FIELDS = "name conditions blood_potency humanity stains xp vitae beats health willpower"


def label(reply, command):
    return next(button.label for button in reply.buttons if button.command == command)


def new_fields(reply):
    return {name: reply.game[name] for name in NEW_FIELDS.split()}


@pytest.mark.parametrize(
    ("said", "command", "chance"),
    [
        (["stain 1", "new session"], "remorse", "75% keep"),
        (["stain 4"], "remorse", "50% keep"),
        (["damage 1"], "mend", "50% Hunger"),
        (["damage 1 aggravated"], "mend aggravated", "88% Hunger"),
        (["hunt diff 1 rolled 2 2 2", "wake rolled 6"], "hunt", "88% win"),
        # Four hits of six dice, or fewer with a pair of tens.
        (["hunger 4", "rouse 2 rolled 2 2"], "frenzy hunger diff 4", "39% resist"),
    ],
)
def test_a_button_that_leads_to_a_risk_shows_its_chance(siren, said, command, chance):
    assert chance in label(siren(*said), command)
    assert siren.press(command).status == "ok"


@pytest.mark.parametrize(
    ("said", "offered", "absent"),
    [
        (["roll 3 diff 2 rolled 2 2 1"], ["compulsion"], ["stain 1"]),
        (["roll 3 diff 2 rolled 10 10 2"], ["compulsion", "stain 1"], []),
        (["roll 3 diff 2 rolled 1 2 2"], [], ["compulsion"]),
        (["hunger 5", "feed 3"], ["stain 1"], []),
        (["hunger 5", "feed 2"], [], ["stain 1"]),
        (["drain"], ["stain 1", "stain 2"], []),
        (["hunger 3", "hunt diff 1 rolled 6 6 6"], ["feed 1", "feed 2", "drain"], []),
        (["predator Bagger", "hunt with 1 dice diff 1 rolled 6"], ["feed 1 bag"], ["drain"]),
        (["predator Farmer", "hunt with 1 dice diff 1 rolled 6"], ["feed 1 animal"], ["drain"]),
        (["new session"], ["xp +1"], ["remorse"]),
        (["hunger 1", "wake rolled 6"], [], ["hunt", "mend"]),
    ],
)
def test_what_the_player_decides_is_offered(siren, said, offered, absent):
    commands = {*siren(*said).commands}
    assert (commands >= {*offered}, commands & {*absent}) == (True, set())


def test_it_asks_only_for_what_it_lacks(bot):
    bot("willpower -1", "set willpower 3", "set Wits 2", "roll Wits", "new session")
    bot.asks("damage 2", "Stamina")
    assert bot("2").game.health == {"size": 5, "superficial": 1, "aggravated": 0}
    bot("predator Blood Leech")
    bot.asks("hunt", "pool")
    bot.asks("Wits", "Difficulty")
    assert (bot("4").roll.difficulty, bot("hunt").roll.difficulty) == (4, 4)
    bot("set Auspex 1", "xp +30")
    bot.asks("raise Auspex", "clan")
    assert (bot("yes").game.xp, bot("raise Auspex").game.xp) == (20, 5)


def test_a_power_is_offered_only_if_it_can_be_paid_for(siren):
    siren("power Gaze Auspex 1")
    for hunger, offered in ((4, {'use "Gaze"', 'use "Mesmerize"'}), (5, {'use "Gaze"'})):
        commands = siren(f"hunger {hunger}", "powers").commands
        assert {each for each in commands if each.startswith("use")} == offered


@pytest.mark.parametrize("gone", ["Guilty", "Flash"])
def test_a_power_whose_pool_names_something_gone_says_so(siren, gone):
    siren("condition Guilty dice -1", "trick Flash dice 1")
    siren("power Gaze Auspex 1 with Charisma +Guilty +Flash", f"unset {gone}")
    siren.refuses("use Gaze", gone, "gone")
    assert siren("use Gaze with Charisma+Subterfuge").roll.pool == 3


def test_waiting_makes_no_checks_and_blood_potency_is_part_of_any_pool(siren):
    assert siren("wait 2 weeks").game.hunger == 2
    assert siren("set bp 3", "roll Resolve+bp").roll.pool == 5
    siren("set Blood Sorcery 1, Close Combat 1, Might 3")
    assert (siren("resolve+blood").roll.pool, siren("close combat + might").roll.pool) == (4, 4)


@pytest.mark.parametrize("typed", ["set willpower 5", "set max willpower 5"])
def test_requiems_willpower_is_never_more_than_its_attributes(daeva, typed):
    daeva.refuses(typed, "4 at most")


@pytest.mark.parametrize(
    ("system", "typed", "counterpart"),
    [
        ("v5", "vitae -1", "Hunger"),
        ("v5", "beats +1", "xp"),
        ("v5", "detachment 4", "remorse"),
        ("v5", "aspiration Rule", "Ambition"),
        ("v5", "dramatic failure", "xp"),
        ("requiem", "rouse", "Vitae"),
        ("requiem", "hunger 2", "Vitae"),
        ("requiem", "stain 1", "detachment"),
        ("requiem", "remorse", "detachment"),
        ("requiem", "compulsion", "Condition"),
        ("requiem", "drain", "feed"),
        ("storypath", "resonance", "Vitae"),
    ],
)
def test_another_editions_command_is_refused_with_its_counterpart(bot, system, typed, counterpart):
    bot(f"system {system}")
    bot.refuses(typed, counterpart)


def test_the_pipes_game_in_v5(siren):
    siren("name Ines", "damage 3", "damage 1 aggravated willpower", "stain 1", "xp +3")
    assert new_fields(siren("ride the wave")) == {
        "name": "Ines",
        "conditions": ["Frenzy"],
        "blood_potency": 1,
        "humanity": 7,
        "stains": 1,
        "xp": 3,
        "vitae": None,
        "beats": None,
        "health": {"size": 5, "superficial": 2, "aggravated": 0},
        "willpower": {"size": 4, "superficial": 0, "aggravated": 1},
    }


def test_the_pipes_game_in_requiem(daeva):
    daeva("damage 3", "damage 1 lethal", "willpower -1", "vitae -2")
    assert new_fields(daeva("beats +6")) == {
        "name": None,
        "conditions": [],
        "blood_potency": 1,
        "humanity": 7,
        "stains": None,
        "xp": 1,
        "vitae": 8,
        "beats": 1,
        "health": {"size": 7, "bashing": 3, "lethal": 1, "aggravated": 0},
        "willpower": {"size": 4, "superficial": 1, "aggravated": 0},
    }


def test_in_storypath_a_track_appears_once_it_is_used(bot):
    sheet = bot("system storypath", "set Stamina 2", "sheet").text
    assert not any(name in sheet for name in ("Health", "Vitae", "Humanity", "Hunger"))
    reply = bot("damage 1", "vitae -1", "sheet")
    assert [name in reply.text for name in ("Health", "Vitae", "Humanity")] == [True, True, False]
    assert (reply.game.vitae, reply.game.health.bashing, reply.game.willpower) == (9, 1, None)


def test_a_backup_keeps_the_whole_night(siren):
    siren("clan Brujah", "generation 12", "ambition Own the harbor", "desire Dance")
    siren("conviction Never lie", "touchstone Danny: my brother", "xp +9", "raise Brawl")
    siren("wake rolled 6", "damage 2 aggravated", "mend aggravated rolled 6 6 2", "stain 4")
    siren(
        "resonance rolled 1 9 9", "feed 1", "compulsion rolled 10", "hunt with 2 diff 1 rolled 6 6"
    )
    twin = Talk(siren.engine, "twin")
    assert twin.upload(siren("backup").file()).status == "ok"
    own, restored = (saved_game(talk).record.game.seats[0].character for talk in (siren, twin))
    assert restored == own
    twin.refuses("mend aggravated", "once a night")


@pytest.fixture
def coterie(bot):
    ana, bo = (bot.other(name, "den") for name in ("ana", "bo"))
    ana("table start")
    bo("join")
    for talk in (ana, bo):
        talk("set Stamina 2, Composure 1, Resolve 1")
    return ana, bo


def test_a_table_wakes_to_one_night_and_each_keeps_their_own_tracks(coterie):
    ana, bo = coterie
    scene = ana("damage 2", "wake rolled 2").game.scene
    game = bo("wake rolled 6").game
    assert (game.scene, game.hunger, game.health.superficial) == (scene, 0, 0)
    game = ana("tracks").game
    assert (game.hunger, game.health.superficial) == (1, 1)


def test_anyones_new_session_restores_and_calms_everyone(coterie):
    ana, bo = coterie
    bo("willpower -2", "ride the wave")
    assert "Frenzy is over" in ana("new session").text
    game = bo("tracks").game
    assert (game.willpower.superficial, game.conditions) == (1, [])


def test_an_agreed_spend_takes_back_the_proposers_frenzy(coterie):
    ana, bo = coterie
    ana("momentum 4", "frenzy diff 2 rolled 6 2 2 2")
    ana.send("spend 1 rolled 6")
    assert ana("tracks").game.conditions == ["Frenzy"]
    bo("agree")
    assert (ana("tracks").game.conditions, ana.last.game.momentum) == ([], 3)


def test_stats_leaves_out_typed_dice_and_counts_an_amended_roll_once(bot):
    assert "no dice" in bot("roll 3 rolled 2 2 2", "rouse rolled 6", "stats").text
    assert "49 dice" in bot("roll 24", "diff 3", "roll 24", "rouse", "stats").text
    assert "Too few" in bot.last.text
    assert "unusual" in bot("rouse", "stats").text.lower()


def test_healing_every_kind_draws_the_track_once(bot):
    healed = bot("set Stamina 2", "damage 2", "damage 1 aggravated", "heal all")
    assert healed.text == "Healed 1 superficial\nHealed 1 aggravated\nHealth □□□□□ 5"
