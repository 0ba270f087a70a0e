"""Finds the adapters that have settings. A platform's library is imported only if it runs."""

from collections.abc import Mapping
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from nightledger.errors import SetupError
from nightledger.platform.adapter import Adapter
from nightledger.settings import PREFIX, section

GROUP = "nightledger.adapters"
_OWN = {"telegram": "adapters.telegram:Telegram", "matrix": "adapters.matrix:Matrix"}
NONE_SET = f"""No platform is set up. In the environment or a .env file, set
  {PREFIX}TELEGRAM_TOKEN, from @BotFather, for Telegram, or
  {PREFIX}MATRIX_HOMESERVER, {PREFIX}MATRIX_USER and {PREFIX}MATRIX_PASSWORD for Matrix.
To play in this terminal instead: nightledger play"""


def with_settings(given: Mapping[str, str]) -> list[str]:
    return [name for name in _points() if any(s.startswith(f"{name.upper()}_") for s in given)]


def load(name: str, given: Mapping[str, str], data_folder: Path) -> Adapter[Any]:
    try:
        kind: type[Adapter[Any]] = _points()[name].load()
    except ImportError as error:
        raise SetupError(f"The {name} adapter does not load: {error}. Install it again.") from None
    return kind(name, section(given, kind.settings_type, name), data_folder / name)


def _points() -> dict[str, EntryPoint]:
    own = {name: EntryPoint(name, path, GROUP) for name, path in _OWN.items()}
    return own | {point.name: point for point in entry_points(group=GROUP)}
