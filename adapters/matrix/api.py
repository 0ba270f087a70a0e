"""The homeserver's errors as the application's, and the calls that nio lacks."""

import contextlib
import json
import re
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

import aiohttp
import nio

from nightledger.platform import (
    MOST_FILE_BYTES,
    FileTooLargeError,
    RejectedError,
    RetryError,
    SetupError,
    UndeliverableError,
)

Json = dict[str, Any]
_MEDIA = re.compile(r"mxc://([\w.:\[\]-]+/[\w-]+)", re.ASCII)


class RevokedError(SetupError):
    def __init__(self) -> None:
        super().__init__(
            "The homeserver does not accept the bot's access token: it is wrong or was revoked. "
            "Set a new NIGHTLEDGER_MATRIX_ACCESS_TOKEN, or start again with "
            "NIGHTLEDGER_MATRIX_PASSWORD."
        )


@contextlib.contextmanager
def reachable() -> Iterator[None]:
    try:
        yield
    except (aiohttp.ClientError, TimeoutError) as error:
        raise RetryError(f"The homeserver is out of reach ({type(error).__name__})") from None


def checked(response: Any) -> Any:
    """nio returns its errors."""
    if isinstance(response, nio.ErrorResponse):
        transport = response.transport_response
        status = transport.status if transport else HTTPStatus.BAD_GATEWAY
        raise _fault(status, response.status_code, response.retry_after_ms)
    return response


async def call(client: nio.AsyncClient, method: str, path: str, body: Json | None = None) -> Json:
    data = None if body is None else json.dumps(body)
    async with await _request(client, method, f"v3/{path}", data) as response:
        return await _json(response)


async def download(client: nio.AsyncClient, url: object) -> bytes:
    """Stops at the limit, whatever size the sender claimed."""
    media = _MEDIA.fullmatch(url) if isinstance(url, str) else None
    if media is None:
        raise RejectedError("the file has no address")
    async with await _request(client, "GET", f"v1/media/download/{media[1]}") as response:
        if response.status != HTTPStatus.OK:
            await _json(response)
        content = bytearray()
        async for chunk in response.content.iter_any():
            content += chunk
            if len(content) > MOST_FILE_BYTES:
                raise FileTooLargeError
        return bytes(content)


async def _request(client: nio.AsyncClient, method: str, path: str, data: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"}
    if client.access_token:
        headers["Authorization"] = f"Bearer {client.access_token}"
    return await client.send(method, f"/_matrix/client/{path}", data, headers)


async def _json(response: aiohttp.ClientResponse) -> Json:
    try:
        answer = await response.json(content_type=None)
    except ValueError:
        answer = None
    if not isinstance(answer, dict):
        raise _fault(response.status, None, None)
    if response.status != HTTPStatus.OK:
        raise _fault(response.status, answer.get("errcode"), answer.get("retry_after_ms"))
    return answer


def _fault(status: int, code: str | None, wait_ms: int | None) -> Exception:
    cause = f"The homeserver answered {status} {code or '(not as Matrix does)'}"
    if code in ("M_UNKNOWN_TOKEN", "M_MISSING_TOKEN"):
        return RevokedError()
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return RetryError(cause, (wait_ms or 5000) / 1000)
    if status in (HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNAUTHORIZED):
        return RejectedError(cause)
    # With no error code, it was a proxy that answered.
    if code is None or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return RetryError(cause)
    return UndeliverableError(cause) if status == HTTPStatus.FORBIDDEN else RejectedError(cause)
