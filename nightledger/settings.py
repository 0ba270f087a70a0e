"""Settings, from the environment or else a `.env` file in the current folder."""

import contextlib
import dataclasses
import os
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote

import dotenv
import msgspec
import msgspec.inspect
import platformdirs

from nightledger.errors import SetupError

PREFIX = "NIGHTLEDGER_"
_SECRET_WORDS = ("TOKEN", "PASSWORD", "SECRET", "KEY")
T = TypeVar("T")


@dataclasses.dataclass(frozen=True)
class Settings:
    store: str = dataclasses.field(default="", repr=False)
    trust_store: bool = False
    data_dir: str = ""
    allow: str = ""

    def data_folder(self) -> Path:
        folder = Path(
            os.path.expanduser(self.data_dir or platformdirs.user_data_dir("nightledger"))
        )
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Someone else's folder, or a shared one such as /tmp, is not ours to lock.
            if not folder.stat().st_mode & stat.S_ISVTX:
                with contextlib.suppress(PermissionError):
                    folder.chmod(0o700)
        except OSError as error:
            raise SetupError(
                f"Cannot use {folder} as the data folder: {error.strerror}. "
                f"Set {PREFIX}DATA_DIR to a folder of your own."
            ) from None
        return folder


def environment() -> dict[str, str]:
    """Every setting that has a value, by its name without the prefix."""
    try:
        written = dotenv.dotenv_values(".env", interpolate=False, encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "save it as UTF-8"
        raise SetupError(f"Cannot read the .env file: {cause}.") from None
    given = {name.upper(): value for name, value in (*written.items(), *os.environ.items())}
    return {
        name.removeprefix(PREFIX): value.strip()
        for name, value in given.items()
        if name.startswith(PREFIX) and value and value.strip()
    }


def section(given: Mapping[str, str], kind: type[T], name: str = "") -> T:
    """Fills a dataclass. In the section `telegram`, the field `token` is TELEGRAM_TOKEN."""
    values: dict[str, Any] = {}
    for field in msgspec.inspect.type_info(kind).fields:  # type: ignore[attr-defined]
        setting = f"{name}_{field.name}".lstrip("_").upper()
        if setting in given:
            values[field.name] = given[setting]
        elif field.required:
            raise SetupError(f"{name.title()} also needs {PREFIX}{setting}.")
    try:
        return msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        cause, _, field_name = str(error).partition(" - at `$.")
        setting = f"{name}_{field_name.rstrip('`')}".strip("_").upper()
        raise SetupError(f"{PREFIX}{setting} is not right: {cause}.") from None


def secrets_in(given: Mapping[str, str]) -> list[str]:
    """The values that no log may hold."""
    secrets = [value for name, value in given.items() if any(w in name for w in _SECRET_WORDS)]
    credentials = given.get("STORE", "").partition("://")[2].rpartition("@")[0]
    password = credentials.rpartition(":")[2]
    return [secret for secret in (*secrets, password, unquote(password)) if secret]
