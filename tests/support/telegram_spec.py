"""Checks traffic against a machine-readable Bot API spec, if TELEGRAM_API_SPEC names one.

The format is that of PaulSonOfLars/telegram-bot-api-spec. It is not shipped with this project.
"""

import json
import os
from pathlib import Path

from tests.support.servers import ROOT

PATH = Path(os.environ.get("TELEGRAM_API_SPEC") or ROOT / "../shared/sources/telegram-bot-api.json")
SPEC = json.loads(PATH.read_bytes()) if PATH.exists() else None
SIMPLE = {"Integer": int, "String": str, "Boolean": bool, "Float": float, "InputFile": bytes}


def check_request(method, fields):
    if SPEC:
        _check_fields(fields, SPEC["methods"][method], method)


def check_result(method, result):
    if SPEC:
        check_value(result, SPEC["methods"][method]["returns"], f"{method} result")


def check_value(value, kinds, where):
    faults = []
    for kind in kinds if SPEC else ():
        try:
            return _check_kind(value, kind, where)
        except AssertionError as fault:
            faults.append(str(fault))
    assert not faults, "; ".join(faults)
    return None


def _check_kind(value, kind, where):
    if kind in SIMPLE:
        assert type(value) is SIMPLE[kind], f"{where} is no {kind}"
    elif kind.startswith("Array of "):
        assert isinstance(value, list), f"{where} is no array"
        for item in value:
            _check_kind(item, kind.removeprefix("Array of "), where)
    elif subtypes := SPEC["types"][kind].get("subtypes"):
        check_value(value, subtypes, where)
    else:
        _check_fields(value, SPEC["types"][kind], where)


def _check_fields(value, described, where):
    assert isinstance(value, dict), f"{where} is no object"
    fields = {field["name"]: field for field in described.get("fields", [])}
    required = {name for name, field in fields.items() if field["required"]}
    assert required <= value.keys() <= fields.keys(), f"{where} has {sorted(value)}"
    for name, part in value.items():
        check_value(part, fields[name]["types"], f"{where}.{name}")
