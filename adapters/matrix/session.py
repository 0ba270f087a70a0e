"""Signs in once, and keeps the session: each new one would be a new device."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path

import nio

from adapters.matrix.api import Json, RevokedError, call
from nightledger.platform import RejectedError, SetupError, UndeliverableError


@dataclass(frozen=True)
class MatrixSettings:
    homeserver: str
    user: str
    password: str = field(default="", repr=False)
    access_token: str = field(default="", repr=False)


async def sign_in(client: nio.AsyncClient, settings: MatrixSettings, folder: Path) -> Json:
    """The bot's `user_id`, `device_id` and `access_token`."""
    if session := await resume(client, settings, folder):
        return session
    session = await log_in(client, settings)
    keep(folder / "session.json", session | {"for": [settings.homeserver, settings.user]})
    return session


async def resume(client: nio.AsyncClient, settings: MatrixSettings, folder: Path) -> Json | None:
    kept = load(folder / "session.json")
    # Without its key store, a device can never decrypt again.
    ours = kept.get("for") == [settings.homeserver, settings.user]
    usable = ours and (folder / key_store(kept)).exists()
    client.access_token = settings.access_token or (kept["access_token"] if usable else "")
    if not client.access_token:
        return None
    try:
        me = await call(client, "GET", "account/whoami")
    except RevokedError:
        if settings.access_token:
            raise
        client.access_token = ""
        return None
    if settings.user.lower() not in (me["user_id"], me["user_id"][1:].partition(":")[0]):
        raise SetupError(f"The access token is {me['user_id']}'s. Mend NIGHTLEDGER_MATRIX_USER.")
    if "device_id" not in me:
        raise SetupError("That access token has no device. Use NIGHTLEDGER_MATRIX_PASSWORD.")
    return me | {"access_token": client.access_token}


async def log_in(client: nio.AsyncClient, settings: MatrixSettings) -> Json:
    request = {
        "type": "m.login.password",
        "identifier": {"type": "m.id.user", "user": settings.user},
        "password": settings.password,
        "initial_device_display_name": "Nightledger",
    }
    try:
        session = await call(client, "POST", "login", request)
    except (UndeliverableError, RejectedError) as error:
        raise SetupError(
            f"{error}. Check NIGHTLEDGER_MATRIX_USER and NIGHTLEDGER_MATRIX_PASSWORD."
        ) from None
    client.access_token = session["access_token"]
    return {key: session[key] for key in ("user_id", "device_id", "access_token")}


def key_store(session: Json) -> str:
    """nio's own name for the file has a colon in it, which Windows does not allow."""
    return f"keys-{session['device_id'].encode().hex()}.db"


def load(path: Path) -> Json:
    try:
        return dict(json.loads(path.read_bytes())) if path.exists() else {}
    except (ValueError, TypeError):
        raise SetupError(f"{path} is damaged. Put back a copy of it, or delete it.") from None


def keep(path: Path, secrets: Json) -> None:
    """Whole or not at all, and for the owner's eyes."""
    draft = path.with_suffix(".new")
    with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(json.dumps(secrets).encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
