"""`nightledger serve`."""

import asyncio
import contextlib
import logging
import signal
from collections.abc import Mapping
from pathlib import Path

from nightledger.engine import Engine
from nightledger.errors import SetupError, StoreError
from nightledger.host.health import HEARTBEAT
from nightledger.platform import loading
from nightledger.platform.gate import Allowed
from nightledger.platform.serving import Service
from nightledger.settings import Settings
from nightledger.stores import Store, open_store

log = logging.getLogger("nightledger")

_BEAT_SECONDS = 2


def serve(settings: Settings, given: Mapping[str, str]) -> int:
    folder, allowed = settings.data_folder(), Allowed(settings.allow)
    adapters = [loading.load(name, given, folder) for name in loading.with_settings(given)]
    if not adapters:
        raise SetupError(loading.NONE_SET)
    with contextlib.closing(open_store(settings)) as store:
        log.info("Games are kept in %s.", store.description)
        if not allowed.entries:
            log.warning("NIGHTLEDGER_ALLOW is empty. Write to the bot, and it says what to add.")
        engine = Engine(store)
        services = [Service(adapter, engine, allowed) for adapter in adapters]
        try:
            return asyncio.run(_run(services, store, folder / HEARTBEAT))
        finally:
            (folder / HEARTBEAT).unlink(missing_ok=True)


async def _run(services: list[Service], store: Store, beat: Path) -> int:
    tasks = [asyncio.create_task(service.run()) for service in services]

    def stop() -> None:
        for task in tasks:
            if not task.cancelling():
                task.cancel()

    for sign in (signal.SIGTERM, signal.SIGINT):
        # Windows has no signal handlers; there, Ctrl-C cancels the tasks by itself.
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(sign, stop)
    heart = asyncio.create_task(_beat(services, store, beat))
    await asyncio.wait(tasks)
    heart.cancel()
    if all(task.cancelled() for task in tasks):
        log.info("Stopped.")
        return 0
    return 1


async def _beat(services: list[Service], store: Store, heartbeat: Path) -> None:
    while True:
        await asyncio.sleep(_BEAT_SECONDS)
        if all(service.listening for service in services):
            with contextlib.suppress(StoreError, OSError):
                await asyncio.to_thread(store.read, [HEARTBEAT])
                heartbeat.touch()
