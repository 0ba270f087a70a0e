"""The real library against a real Synapse, with an encrypting client as the player."""

import asyncio
import html
import re
import shutil

import nio
import pytest
import vodozemac

from adapters.matrix import Matrix, MatrixSettings
from nightledger.platform import SetupError
from nightledger.platform.conformance import (
    BacklogConformance,
    Conformance,
    GroupConformance,
    Harness,
    Heard,
    until,
)
from tests.support.servers import Serving, run
from tests.support.synapse import PASSWORD, MatrixPlayer

# One worker takes them all, so that one Synapse is started.
pytestmark = pytest.mark.xdist_group("synapse")


@pytest.fixture
def account(synapse):
    return synapse.register("bot")["user_id"]


@pytest.fixture
async def ana(synapse, account):
    async with MatrixPlayer(synapse, account) as player:
        yield player


class Player(Harness):
    def __init__(self, ana):
        self.ana, self.player = ana, ana.id
        self.direct = self.group = None

    async def adapter(self, folder):
        settings = MatrixSettings(self.ana.synapse.url, self.ana.bot, PASSWORD)
        return Matrix("matrix", settings, folder)

    async def say(self, text):
        self.direct = self.direct or await self.ana.room(self.ana.bot)
        await self.ana.say(self.direct, text)

    async def say_in_group(self, text, *, to_bot):
        if self.group is None:
            self.group = await self.ana.room(
                self.ana.bot, self.ana.synapse.register("bo")["user_id"]
            )
        await self.ana.say(self.group, f"!{text}" if to_bot else text)

    async def upload(self, name, content):
        await self.ana.upload(self.direct, content)

    async def hear(self):
        content = await self.ana.hear()
        assert content["decrypted"]
        if content["msgtype"] != "m.notice":
            assert "url" not in content
            return Heard(file=await self.ana.fetch(content))
        formatted = content["formatted_body"]
        shown = html.unescape(re.sub("<.*?>", "", formatted.replace("<br>", "\n")))
        assert shown == content["body"]
        pills = "@" in re.sub("<code>.*?</code>", "", formatted)
        return Heard(shown, notifies=pills or content["m.mentions"] != {})


@pytest.fixture
def harness(ana):
    return Player(ana)


def published_keys(synapse, ana):
    query = {"device_keys": {ana.bot: []}}
    return synapse.call("v3/keys/query", query, ana.client.access_token)


class TestMatrix(Conformance, GroupConformance, BacklogConformance):
    async def test_a_whole_project_from_launch_to_completion(self, bot):
        asked = await bot.ask("launch Finance+Resources scope 2 for Haven rolled 9 8 7 6 6 2")
        assert "Type a number" in asked.text
        await bot.ask("3")
        launched = await bot.ask("3")
        assert "Haven 0 → 2" in (await bot.choose(launched, "Wait until done")).text

    async def test_history_from_before_the_invite_is_ignored(self, bot, ana):
        await bot.stop()
        room = await ana.room(encrypted=False)
        for _ in range(3):
            await ana.say(room, "new scene Too early")
        await ana.client.room_invite(room, ana.bot)
        for _ in range(14):
            await ana.say(room, "new scene")
        await bot.start()
        scenes = [(await ana.hear())["body"].splitlines()[0] for _ in range(14)]
        assert scenes == [f"Scene {number}" for number in range(2, 16)]

    async def test_threads_edits_reply_fallbacks_and_notices(self, bot, ana):
        room = await ana.room(ana.bot)
        root = await ana.say(room, "new scene", msgtype="m.notice")
        thread = {"m.relates_to": {"rel_type": "m.thread", "event_id": root}}
        typo = await ana.say(room, "nwe scene", **thread)
        assert (await ana.hear())["m.relates_to"]["event_id"] == root
        for mended in ("new scene", "new scene Twice"):
            edit = {"m.new_content": {"msgtype": "m.text", "body": mended}}
            edit["m.relates_to"] = {"rel_type": "m.replace", "event_id": typo}
            await ana.say(room, f"* {mended}", **edit)
        answer = await ana.hear()
        assert (answer["body"][:7], answer["m.relates_to"]["event_id"]) == ("Scene 2", root)
        quoting = f"> <{ana.bot}> Scene 2\n> new scene\n\nstatus"
        reply = {"m.relates_to": {"m.in_reply_to": {"event_id": root}}}
        assert (await ana.ask(room, quoting, **reply)).startswith("Scene 2 · day 0")

    async def test_markup_and_at_room_in_a_name_stay_text(self, bot):
        heard = await bot.ask('add project "@room <a href=x>&lt;</a>" scope 1')
        assert ("@room <a href=x>&lt;</a>" in heard.text, heard.notifies) == (True, False)

    async def test_a_reply_too_large_for_one_event_is_split(self, bot):
        for _ in range(3):
            await bot.ask("note " + "é" * 2500)
        parts = [await bot.ask("log"), await bot.hear(), await bot.hear()]
        assert sum(part.text.count("é") for part in parts) == 7500

    async def test_only_an_allowed_players_invite_is_joined(self, bot, ana, caplog):
        bot.door.open = False
        room = await ana.room(ana.bot)
        await until(lambda: f"matrix:{ana.id}" in caplog.text)
        assert ana.client.rooms[room].users[ana.bot].invited
        await bot.stop()
        bot.door.open = True
        await bot.start()
        assert (await ana.ask(room, "status")).startswith("Scene 1")

    async def test_a_message_that_will_not_decrypt_is_reported_once(self, bot, ana):
        room = await ana.room(ana.bot)
        await ana.ask(room, "status")
        ana.client.olm.create_outbound_group_session(room)
        ana.client.olm.outbound_group_sessions[room].shared = True
        await ana.say(room, "new scene")
        assert "could not decrypt" in (await ana.hear())["body"]
        await ana.say(room, "new scene")
        ana.client.invalidate_outbound_session(room)
        assert (await ana.ask(room, "status")).startswith("Scene 1")

    async def test_the_bot_signs_itself_and_keeps_its_session(self, bot, ana, synapse):
        first = published_keys(synapse, ana)
        await bot.stop()
        await bot.start()
        assert published_keys(synapse, ana) == first
        [device] = first["device_keys"][ana.bot].values()
        [(key_id, key)] = first["self_signing_keys"][ana.bot]["keys"].items()
        signed = {k: v for k, v in device.items() if k not in ("signatures", "unsigned")}
        vodozemac.Ed25519PublicKey.from_base64(key).verify_signature(
            nio.Api.to_canonical_json(signed).encode(),
            vodozemac.Ed25519Signature.from_base64(device["signatures"][ana.bot][key_id]),
        )

    async def test_an_identity_is_never_replaced(self, bot, ana, synapse, caplog):
        identity = published_keys(synapse, ana)["master_keys"]
        await bot.stop()
        shutil.rmtree(bot.adapter.folder)
        await bot.start()
        assert published_keys(synapse, ana)["master_keys"] == identity
        assert "unsigned" in caplog.text
        assert (await bot.ask("status")).text.startswith("Scene 1")

    async def test_used_up_one_time_keys_are_replaced(self, bot, ana, synapse):
        [device] = published_keys(synapse, ana)["device_keys"][ana.bot]
        claim = {"one_time_keys": {ana.bot: {device: "signed_curve25519"}}}

        def claimed():
            return synapse.call("v3/keys/claim", claim, ana.client.access_token)["one_time_keys"]

        await bot.stop()
        while claimed():
            pass
        await bot.start()
        await until(claimed)
        assert (await bot.ask("status")).text.startswith("Scene 1")

    async def test_a_table_game(self, bot, ana, synapse):
        async with MatrixPlayer(synapse, ana.bot) as bo:
            room = await ana.room(ana.bot, bo.id)
            await bo.client.join(room)
            await bo.sees(room, ana.id, ana.bot)
            assert "!join" in await ana.ask(room, "!table start")
            await bo.say(room, "!join")
            await ana.hear()
            await ana.ask(room, "!new session")
            assert "!a) Spend 1" in await ana.ask(room, "!roll 1 rolled 2")
            assert "!agree" in await ana.ask(room, "!a")
            await bo.say(room, "!agree")
            agreed = (await ana.hear())["body"]
            assert "Momentum 2 → 1, spent" in agreed
            assert "Took back" in await ana.ask(room, re.search(r"(!\w)\) Undo", agreed)[1])
            await bo.client.room_leave(room)
            assert "table has ended" in await ana.ask(room, "table end")

    async def test_a_message_is_as_private_as_its_room_was_then(self, bot, ana, synapse):
        async with MatrixPlayer(synapse, ana.bot) as bo:
            group, direct = await ana.room(ana.bot, bo.id), await ana.room(ana.bot)
            await bo.client.join(group)
            await ana.ask(direct, "note A secret.")
            await ana.ask(group, "!status")
            await bo.hear()
            await bot.stop()
            await ana.say(group, "!log")
            await ana.client.room_leave(group)
            await ana.say(direct, "new scene")
            await ana.client.room_invite(direct, bo.id)
            await bot.start()
            assert "only in a private chat" in (await bo.hear())["body"]
            assert (await ana.ask(direct, "!status")).startswith("Scene 2")

    async def test_a_malformed_event_stops_nothing(self, bot, ana):
        room = await ana.room(ana.bot)
        await ana.ask(room, "status")
        content = {
            "msgtype": "m.text",
            "body": "x",
            "m.new_content": {"msgtype": "m.text", "body": "x"},
        }
        content["m.relates_to"] = {"rel_type": "m.replace", "event_id": "\ud800"}
        sealed = ana.client.olm.group_encrypt(room, {"type": "m.room.message", "content": content})
        path = nio.Api.room_send(ana.client.access_token, room, "m.room.encrypted", sealed, "odd")
        assert (await ana.client.send(*path)).status == 200
        assert (await ana.ask(room, "new scene")).startswith("Scene 2")

    async def test_the_homeserver_restarts(self, bot, synapse):
        await bot.ask("new scene")
        await asyncio.to_thread(synapse.stop)
        await asyncio.to_thread(synapse.start)
        assert (await bot.ask("new scene")).text.startswith("Scene 3")


@pytest.fixture
def settings(synapse, account):
    return {
        "matrix_homeserver": synapse.url,
        "matrix_user": account,
        "matrix_password": PASSWORD,
        "allow": "*",
    }


async def test_forty_messages_while_down_and_kills_in_mid_batch(
    ana, settings, tmp_path, redis_server
):
    with Serving(tmp_path, store=redis_server.url, **settings) as bot:
        await until(lambda: "Listening" in bot.log)
        room = await ana.room(ana.bot)
        await ana.ask(room, "help")
        assert await asyncio.to_thread(bot.stop) == 0
        for _ in range(40):
            await ana.say(room, "new scene\nroll 5")
        bot.start()
        scenes = []
        for number in range(40):
            scenes.append((await ana.hear())["body"].splitlines()[0])
            if number in (3, 20):
                bot.kill()
                bot.start()
        assert scenes == [f"Scene {number}" for number in range(2, 42)]
        assert (await ana.ask(room, "status")).startswith("Scene 41 · day 0")
        await ana.ask(room, "export")
        assert (await ana.fetch(await ana.hear())).count(b"Rolled 5 dice") == 40
    assert ("SECRET" in bot.log, "syt_" in bot.log, "Traceback" in bot.log) == (False,) * 3


async def test_a_revoked_token_is_one_clear_message_and_telegram_carries_on(
    synapse, telegram, tmp_path
):
    me = synapse.register("bot", log_in=True)
    settings = {"matrix_homeserver": synapse.url, "matrix_user": me["user_id"], "allow": "*"}
    settings["matrix_access_token"] = me["access_token"]
    with Serving(tmp_path, **settings, **telegram.settings) as bot:
        await until(lambda: bot.log.count("Listening") == 2)
        synapse.call("v3/logout", {}, me["access_token"])
        await until(lambda: "was revoked" in bot.log)
        assert telegram.ask("status")["text"].startswith("Scene 1")
    assert (bot.log.count("ERROR"), me["access_token"] in bot.log) == (1, False)
    done = run(tmp_path, "serve", **settings)
    assert (done.returncode, done.stderr.count("was revoked")) == (1, 1)


async def test_a_token_whose_keys_are_elsewhere_is_refused(ana, synapse, tmp_path):
    settings = MatrixSettings(synapse.url, ana.id, access_token=ana.client.access_token)
    adapter = Matrix("matrix", settings, tmp_path)
    with pytest.raises(SetupError, match="keys are elsewhere"):
        await adapter.connect()
    await adapter.close()


def test_check_tries_the_password_and_leaves_no_device_behind(synapse, settings, tmp_path):
    assert f"signed in as {settings['matrix_user']}" in run(tmp_path, "check", **settings).stdout
    assert not list(tmp_path.rglob("session.json"))
    done = run(tmp_path, "check", **settings | {"matrix_password": "wrong"})
    assert (done.returncode, "MATRIX_PASSWORD" in done.stdout) == (1, True)
