"""Installs Nightledger into .venv in this folder, and runs it. It needs only Python 3.11+.

python3 run.py            play in this terminal
python3 run.py serve      or any other nightledger command
python3 run.py test       install the test tools too, and run the tests
python3 run.py bench      run the benchmarks
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
# Synapse pins libraries of its own, so it lives apart.
SYNAPSE_VENV = ROOT / ".venv-synapse"
SYNAPSE = "matrix-synapse==1.163.2"
# The benchmarks' peer, whose lark-parser would install over lark.
D20_VENV = ROOT / ".venv-d20"
D20 = "d20==1.1.2"
TEST_TOOLS = (".[dev]", "-e", "plugins/discord[test]")
OLDEST_PYTHON = (3, 11)


def program(venv: Path, name: str) -> str:
    return str(venv / ("Scripts" if os.name == "nt" else "bin") / name)


def must(*command: str, hint: str) -> None:
    # Standard input and output may be a game's, so the installers keep off both.
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    if done.returncode:
        sys.exit(hint)


def install(venv: Path, part: str, *wanted: str) -> None:
    """Installs once, and again after the pins change or the folder moves."""
    pins = [(ROOT / name).read_text("utf-8") for name in ("pyproject.toml", "constraints.txt")]
    state = hashlib.sha256(repr((pins, wanted, ROOT)).encode()).hexdigest()
    stamp = venv / f"installed-{part}"
    if stamp.exists() and stamp.read_text("utf-8") == state:
        return
    print(f"Installing {part} into {venv.name}. This happens once.", file=sys.stderr)
    if not shutil.which(program(venv, "pip")):
        hint = "Python could not make an environment. On Debian: sudo apt install python3-venv"
        must(sys.executable, "-m", "venv", str(venv), hint=hint)
    pip = (program(venv, "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check")
    must(*pip, *wanted, hint="The install failed. Check the network, and run this again.")
    stamp.write_text(state, "utf-8")


def install_redis() -> None:
    if shutil.which("redis-server"):
        return
    hint = "The tests need redis-server on the PATH. Install it, and run this again."
    if shutil.which("apt-get"):
        print("The tests need Redis: installing Debian's redis-server.", file=sys.stderr)
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        must(*apt, "update", "-qq", hint=hint)
        must(*apt, "install", "-y", "-qq", "redis-server", hint=hint)
    elif shutil.which("brew"):
        print("The tests need Redis: installing it with Homebrew.", file=sys.stderr)
        must("brew", "install", "redis", hint=hint)
    else:
        sys.exit(hint)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Nightledger needs Python 3.11 or later.")
    pinned = ("-c", "constraints.txt", "-e")
    if arguments[:1] == ["test"]:
        install(VENV, "test-tools", *pinned, *TEST_TOOLS)
        install(SYNAPSE_VENV, "synapse", SYNAPSE)
        install_redis()
        os.chdir(ROOT)
        command = [program(VENV, "python"), "-m", "pytest", *(arguments[1:] or ["-n", "3"])]
    elif arguments[:1] == ["bench"]:
        install(VENV, "test-tools", *pinned, *TEST_TOOLS)
        install(D20_VENV, "d20", D20)
        install_redis()
        os.chdir(ROOT)
        command = [program(VENV, "python"), "-m", "benchmarks", *arguments[1:]]
    else:
        install(VENV, "nightledger", *pinned, ".")
        command = [program(VENV, "python"), "-P", "-m", "nightledger", *(arguments or ["play"])]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
