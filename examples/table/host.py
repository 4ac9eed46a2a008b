"""A table on the network: the page, and the messages of each connection."""

import asyncio
import json
import logging
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from time import monotonic
from typing import Any

from websockets import CloseCode, ConnectionClosed, Request, Response
from websockets.asyncio.server import Server, ServerConnection, serve

import cardrules as cr
from frames import frame
from steward import Steward
from storage import save
from table import Reply

#: A longer message gets an error. One that is far longer is not read, and ends its connection.
MAX_MESSAGE, MAX_READ = 2_000, 64_000
HELLO_SECONDS, TICK_SECONDS = 10, 0.05

FILES = {
    "/": ("index.html", "text/html"),
    "/page.js": ("page.js", "text/javascript"),
    "/board.js": ("board.js", "text/javascript"),
    "/board.css": ("board.css", "text/css"),
}
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline';"
    " img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Host:
    """Serves one table. Nothing awaits between a check and its ``apply``, so no lock is needed."""

    def __init__(self, steward: Steward, path: Path) -> None:
        self.steward, self.table, self.path = steward, steward.table, path
        self._wakers: set[asyncio.Event] = set()

    def listen(self, port: int) -> Server:
        """Return the server, for ``async with``. Only this machine can reach it."""
        return serve(self._attend, "127.0.0.1", port, process_request=_page, max_size=MAX_READ)

    async def keep_time(self) -> None:
        """Run the clocks and the bots, for ever."""
        holders = self._holders()
        while True:
            if moved := self.steward.tick(monotonic()):
                self._save()
            if moved or holders != self._holders():
                holders = self._holders()
                self._wake()
            await asyncio.sleep(0 if moved else TICK_SECONDS)

    async def _attend(self, socket: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                hello = _read(await asyncio.wait_for(socket.recv(), HELLO_SECONDS))
                seat = self.table.seat_of(_part(hello, "token", str))
            except (TimeoutError, PermissionError, cr.ParseError):
                await socket.close(CloseCode.POLICY_VIOLATION, "This link is not for this table.")
                return
            await self._converse(socket, seat)

    async def _converse(self, socket: ServerConnection, seat: int | None) -> None:
        waker = asyncio.Event()
        self._wakers.add(waker)
        self.steward.arrive(seat, monotonic())
        teller = asyncio.create_task(self._tell(socket, seat, waker))
        try:
            async for text in socket:
                if reply := self._answer(seat, text):
                    await socket.send(json.dumps(reply._asdict()))
                await asyncio.sleep(0)  # A flood of messages must not keep the others waiting.
        finally:
            teller.cancel()
            self._wakers.remove(waker)
            self.steward.leave(seat, monotonic())

    async def _tell(self, socket: ServerConnection, seat: int | None, waker: asyncio.Event) -> None:
        """Send a viewer every step, at its own speed: a slow reader delays only this task."""
        step = self.table.first_step_for(seat)
        with suppress(ConnectionClosed):
            while True:
                waker.clear()
                while step <= self.table.state.step:
                    shown = frame(self.table.view(seat, step), self.table.names)
                    await socket.send(json.dumps({"type": "frame", **shown}))
                    await asyncio.sleep(0)
                    step += 1
                await socket.send(
                    json.dumps({"type": "seats", "you": seat, "seats": self._seats()})
                )
                await waker.wait()

    def _answer(self, seat: int | None, text: str | bytes) -> Reply | None:
        try:
            message = _read(text)
            match message.get("type"):
                case "act":
                    return self._act(seat, message)
                case "seen":
                    self._note_seen(seat, self._step_in(message))
                case "back":
                    self.steward.heard_from(seat)
                case _:
                    raise cr.ParseError('"type" must be "act", "seen" or "back"')
        except cr.CardRulesError as error:
            return Reply("error", str(error))
        return None

    def _act(self, seat: int | None, message: dict[str, Any]) -> Reply | None:
        action = cr.action_from_json(self.table.state, _part(message, "action", dict))
        self.steward.heard_from(seat)
        reply = self.table.submit(seat, action, self._step_in(message))
        if reply is None:
            self._save()
            self._wake()
        return reply

    def _note_seen(self, seat: int | None, step: int) -> None:
        if seat is not None and step > self.table.seen[seat]:
            self.table.seen[seat] = step
            self._save()

    def _step_in(self, message: dict[str, Any]) -> int:
        step: int = _part(message, "step", int)
        if not 0 <= step <= self.table.state.step:
            raise cr.ParseError(f'"step" must be from 0 to {self.table.state.step}')
        return step

    def _holders(self) -> list[str]:
        return [self.steward.holder(seat, monotonic()) for seat in range(self.table.state.players)]

    def _seats(self) -> list[dict[str, object]]:
        now = monotonic()
        left = {seat: round(end - now, 1) for seat, end in self.steward.deadlines(now).items()}
        return [
            {"name": self.table.names[seat], "holder": holder, "seconds": left.get(seat)}
            for seat, holder in enumerate(self._holders())
        ]

    def _save(self) -> None:
        try:
            save(self.table, self.path)
        except OSError as error:
            logging.warning("Play goes on, but %s was not saved: %s", self.path, error.strerror)

    def _wake(self) -> None:
        for waker in self._wakers:
            waker.set()


def _read(text: str | bytes) -> dict[str, Any]:
    if len(text) > MAX_MESSAGE:
        raise cr.ParseError(f"a message may be at most {MAX_MESSAGE:,} characters long")
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(text), dict):
            return message
    raise cr.ParseError("a message must be a JSON object")


def _part(message: dict[str, Any], key: str, kind: type) -> Any:
    if type(message.get(key)) is not kind:
        what = {str: "text", int: "a whole number", dict: "an object"}[kind]
        raise cr.ParseError(f'"{key}" must be {what}')
    return message[key]


def _page(socket: ServerConnection, request: Request) -> Response | None:
    """Answer a request for a file, and let a request for the socket through."""
    path = request.path.partition("?")[0]
    if path == "/socket":
        return None
    if path not in FILES:
        return socket.respond(HTTPStatus.NOT_FOUND, "Not found.\n")
    name, kind = FILES[path]
    response = socket.respond(HTTPStatus.OK, Path(__file__).with_name(name).read_text("utf-8"))
    del response.headers["Content-Type"]
    response.headers.update({"Content-Type": f"{kind}; charset=utf-8", **HEADERS})
    return response
