"""Cross-signing, which nio lacks. Some clients give an unsigned device no keys."""

from pathlib import Path

import nio
from vodozemac import Account

from adapters.matrix.api import Json, call
from adapters.matrix.session import keep, load
from nightledger.platform import SetupError

_ROLES = ("master", "self_signing", "user_signing")
# The file is private, like the session beside it. vodozemac just has no way to save without a key.
_PICKLE_KEY = bytes(32)


async def check_device_is_ours(client: nio.AsyncClient) -> None:
    device = _device(client, await _published(client))
    ours = client.olm.account.identity_keys["ed25519"]
    if device and ours not in device["keys"].values():
        raise SetupError(
            "That access token belongs to a device whose encryption keys are elsewhere, or lost. "
            "Use NIGHTLEDGER_MATRIX_PASSWORD instead, or a token from a new login."
        )


async def sign_own_device(client: nio.AsyncClient, folder: Path) -> bool:
    """False if the account has an identity that is not the bot's. That is never replaced."""
    user, published = client.user_id, await _published(client)
    keys = _identity(folder / "identity.json")
    if master := published.get("master_keys", {}).get(user):
        if _public(keys["master"]) not in master["keys"].values():
            return False
    else:
        upload = {}
        for role, key in keys.items():
            public = {"user_id": user, "usage": [role], "keys": {_key_id(key): _public(key)}}
            upload[f"{role}_key"] = _signed(public, keys["master"], user)
        await call(client, "POST", "keys/device_signing/upload", upload)
    device = _device(client, published)
    if _key_id(keys["self_signing"]) not in device["signatures"][user]:
        signed = {user: {client.device_id: _signed(device, keys["self_signing"], user)}}
        return not (await call(client, "POST", "keys/signatures/upload", signed)).get("failures")
    return True


async def _published(client: nio.AsyncClient) -> Json:
    return await call(client, "POST", "keys/query", {"device_keys": {client.user_id: []}})


def _device(client: nio.AsyncClient, published: Json) -> Json:
    devices: dict[str, Json] = published.get("device_keys", {}).get(client.user_id, {})
    return devices.get(client.device_id, {})


def _identity(path: Path) -> dict[str, Account]:
    """Saved before it is published, so that a later device can be signed too."""
    if not path.exists():
        keep(path, {role: Account().pickle(_PICKLE_KEY) for role in _ROLES})
    return {role: Account.from_pickle(saved, _PICKLE_KEY) for role, saved in load(path).items()}


def _public(key: Account) -> str:
    return str(key.ed25519_key.to_base64())


def _key_id(key: Account) -> str:
    return f"ed25519:{_public(key)}"


def _signed(document: Json, key: Account, user: str) -> Json:
    bare = {name: part for name, part in document.items() if name not in ("signatures", "unsigned")}
    signature = key.sign(nio.Api.to_canonical_json(bare).encode()).to_base64()
    return bare | {"signatures": {user: {_key_id(key): signature}}}
