"""A table on the network: the page, and the messages of each connection."""

import asyncio
import json
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any

from websockets import CloseCode, ConnectionClosed, Request, Response
from websockets.asyncio.server import Server, ServerConnection, serve

import cardrules as cr
from attendance import Attendance
from cardrules import render
from frames import each_frame, log_lines, present_frame
from readiness import Readiness
from room import Options, Room
from storage import save

#: A longer message gets an error. One that is far longer is not read, and ends its connection.
MAX_MESSAGE, MAX_READ = 2_000, 64_000
HELLO_SECONDS = 10
ONLY_PLAYERS = "Only a player can start a game."

FILES = {
    "/": ("index.html", "text/html"),
    "/page.js": ("page.js", "text/javascript"),
    "/line.js": ("line.js", "text/javascript"),
    **{
        f"/{it.name}": (it.name, "text/javascript")
        for it in Path(__file__).parent.glob("board*.js")
    },
    "/board.css": ("board.css", "text/css"),
}
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline';"
    " img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

Message = dict[str, Any]


@dataclass
class Viewer:
    """One connection, and how far along which game it has been sent."""

    socket: ServerConnection
    seat: int | None
    game_id: str
    step: int
    wakeup: asyncio.Event = field(default_factory=asyncio.Event)

    async def send(self, message: Message) -> None:
        await self.socket.send(json.dumps(message))
        await asyncio.sleep(0)  # A long run of messages must not keep the others waiting.


class Host:
    """Serves one room. Nothing awaits between reading its table and replacing it, so no lock."""

    def __init__(self, room: Room, options: Options, path: Path) -> None:
        self.room, self.options, self.path = room, options, path
        self._attendance = Attendance(room, options)
        self._readiness = Readiness(options.ready_seconds)
        #: A step means something only with this. A restart changes it, as the save may be older.
        self._game_id = secrets.token_hex(8)
        self._clock_wakeup = asyncio.Event()
        self._wakeups = {self._clock_wakeup}

    def listen(self, port: int) -> Server:
        """Return the server, for ``async with``. Only this machine can reach it."""
        return serve(
            self._handle_connection, "127.0.0.1", port, process_request=_page, max_size=MAX_READ
        )

    async def run_clock(self) -> None:
        """Tick whenever the table has work, and deal when the next game is due, for ever."""
        while True:
            self._clock_wakeup.clear()
            waits = self._attendance.seconds_until_due(), self._readiness.seconds_left()
            with suppress(TimeoutError):
                async with asyncio.timeout(
                    min((it for it in waits if it is not None), default=None)
                ):
                    await self._clock_wakeup.wait()
            with self._saving_changes():
                self.room.table = self.room.table.tick(self._attendance.now())
                self._deal_if_due()

    # Connections

    async def _handle_connection(self, socket: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                hello = _read(await asyncio.wait_for(socket.recv(), HELLO_SECONDS))
                seat = self.room.seat_of(_field(hello, "token", str))
            except (TimeoutError, PermissionError, cr.ParseError):
                await socket.close(CloseCode.POLICY_VIOLATION, "This link is not for this table.")
                return
            if hello.get("game_id") == self._game_id:
                with suppress(cr.ParseError), self._saving_changes():
                    self._note_seen(seat, self._step_in(hello))
            await self._receive_messages(Viewer(socket, seat, self._game_id, step=-1))

    async def _receive_messages(self, viewer: Viewer) -> None:
        self._wakeups.add(viewer.wakeup)
        sender = asyncio.create_task(self._send_games(viewer, self.room.last_seen_by(viewer.seat)))
        try:
            with self._saving_changes():
                self._attendance.arrive(viewer.seat)
            async for text in viewer.socket:
                with self._saving_changes():
                    reply = self._answer(viewer, text)
                await (viewer.send(reply) if reply else asyncio.sleep(0))
        finally:
            sender.cancel()
            self._wakeups.remove(viewer.wakeup)
            with self._saving_changes():
                self._attendance.leave(viewer.seat)
                for seat in self._readiness.ready - self._attendance.present:
                    self._readiness.discard(seat)
                self._deal_if_due()

    # What is sent

    async def _send_games(self, viewer: Viewer, seen: int) -> None:
        """Send a viewer every step, at its own speed: a slow reader delays only this task."""
        with suppress(ConnectionClosed):
            while True:
                await self._send_game(viewer, seen)
                viewer.game_id, viewer.step, seen = self._game_id, -1, -1

    async def _send_game(self, viewer: Viewer, seen: int) -> None:
        """Go on from the step seen, until another game is dealt."""
        if viewer.game_id != self._game_id:
            return
        table, seat, names = self.room.table, viewer.seat, self.room.names
        series = self.room.series
        log = log_lines(table, seat, upto=seen, names=names)
        opening: Message = {"game_id": viewer.game_id, "earlier_log": log}
        viewer.step = seen
        if seen == table.state.step:
            shown = present_frame(table, seat, names=names, series=series)
            await viewer.send({"type": "frame", **shown, **opening})
            opening = {}
        while viewer.game_id == self._game_id:
            viewer.wakeup.clear()
            if viewer.step == self.room.table.state.step:
                await viewer.send(self._seats(seat))
                await viewer.wakeup.wait()
                continue
            table = self.room.table
            for shown in each_frame(table, seat, after=viewer.step, names=names, series=series):
                viewer.step += 1
                await viewer.send({"type": "frame", **shown, **opening})
                opening = {}

    def _seats(self, you: int | None) -> Message:
        table, now = self.room.table, self._attendance.now()
        left = {seat: round(end - now, 1) for seat, end in table.deadlines.items()}
        held = None if you is None else table.held(you)
        return {
            "type": "seats",
            "you": you,
            "seats": [
                {"name": name, "holder": table.holder(seat), "seconds": left.get(seat)}
                for seat, name in enumerate(self.room.names)
            ],
            "expected": [] if cr.is_over(table.state) else sorted(self._attendance.expected),
            "held": cr.to_dict(held) if held else None,
            "next_game": self._next_game(),
        }

    def _next_game(self) -> Message | None:
        if (seconds := self._readiness.seconds_left()) is None:
            return None
        ready = self._readiness.ready
        awaited = self._attendance.present - ready
        return {"ready": sorted(ready), "awaited": sorted(awaited), "seconds": round(seconds, 1)}

    # What is received

    def _answer(self, viewer: Viewer, text: str | bytes) -> Message | None:
        try:
            message = _read(text)
            match kind := message.get("type"):
                case "ping":
                    return {"type": "pong"}
                case "act" | "seen" | "start" | "again" if self._is_outdated(message):
                    late = "Too late: that was meant for an earlier game. It cost you nothing."
                    return _reply("late", late) if kind == "act" else None
                case "act":
                    return self._act(viewer.seat, message)
                case "seen":
                    self._note_seen(viewer.seat, self._step_in(message))
                case "back":
                    self._take_seat_back(viewer.seat)
                case "start" if viewer.seat is None:
                    return _reply("error", ONLY_PLAYERS)
                case "start":
                    self._attendance.start()
                case "again":
                    return self._note_ready(viewer.seat, message)
                case _:
                    kinds = '"act", "seen", "back", "start", "again" or "ping"'
                    raise cr.ParseError(f'"type" must be {kinds}')
        except cr.CardRulesError as error:
            return _reply("error", str(error))
        return None

    def _is_outdated(self, message: Message) -> bool:
        """Tell whether a message is for an earlier game, and refuse one that names no game."""
        if "game_id" not in message:
            raise cr.ParseError(
                f'"{message["type"]}" needs a "game_id": send the one in the game\'s first frame'
            )
        return bool(_field(message, "game_id", str) != self._game_id)

    def _act(self, seat: int | None, message: Message) -> Message | None:
        room = self.room
        action = cr.action_from_json(room.table.state, _field(message, "action", dict))
        seen = self._step_in(message)
        self._take_seat_back(seat)
        room.table, reply = room.table.submit(seat, action, seen=seen, now=self._attendance.now())
        if reply.status in ("played", "held"):
            self._attendance.start()
        if reply.status == "played":
            return None
        text = render.message(reply, names=room.names)
        if reply.violation:
            return _reply("error", text, reply.violation.clause)
        return _reply(reply.status, text)

    def _take_seat_back(self, seat: int | None) -> None:
        if seat is not None:
            self.room.table = self.room.table.back(seat, now=self._attendance.now())

    def _note_seen(self, seat: int | None, step: int) -> None:
        if seat is not None:
            self.room.seen[seat] = max(self.room.seen[seat], step)

    def _note_ready(self, seat: int | None, message: Message) -> Message | None:
        if seat is None:
            return _reply("error", ONLY_PLAYERS)
        if not cr.is_over(self.room.table.state):
            return _reply("error", "This game is not over.")
        if _field({"ready": True} | message, "ready", bool):
            self._readiness.add(seat)
        else:
            self._readiness.discard(seat)
        self._deal_if_due()
        return None

    def _deal_if_due(self) -> None:
        if not self._readiness.is_due(self._attendance.present):
            return
        self._readiness = Readiness(self.options.ready_seconds)
        self.room.deal_next_game(self.options)
        self._game_id = secrets.token_hex(8)
        self._attendance.sync_presence()

    def _step_in(self, message: Message) -> int:
        step: int = _field(message, "step", int)
        if not 0 <= step <= self.room.table.state.step:
            raise cr.ParseError(f'"step" must be from 0 to {self.room.table.state.step}')
        return step

    # Changes

    @contextmanager
    def _saving_changes(self) -> Iterator[None]:
        """Save what the block changes, and only then let the viewers know."""
        game, seen, seats = self._game_snapshot(), list(self.room.seen), self._seats_snapshot()
        yield
        if (game, seen) != (self._game_snapshot(), self.room.seen):
            self._save()
        if (game, seats) != (self._game_snapshot(), self._seats_snapshot()):
            for wakeup in self._wakeups:
                wakeup.set()

    def _game_snapshot(self) -> object:
        table = self.room.table
        return self._game_id, table.state.step, list(map(table.held, range(table.state.players)))

    def _seats_snapshot(self) -> object:
        table = self.room.table
        holders = list(map(table.holder, range(table.state.players)))
        due = table.next_deadline, self._attendance.is_running
        people = set(self._attendance.expected), self._attendance.present, self._readiness.ready
        return holders, table.deadlines, due, people

    def _save(self) -> None:
        try:
            save(self.room, self.path)
        except (OSError, cr.InvalidSetup) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            logging.warning("Play goes on, but %s was not saved: %s", self.path, reason)


def _reply(kind: str, text: str, clause: str | None = None) -> Message:
    return {"type": kind, "message": text, "clause": clause}


def _read(text: str | bytes) -> Message:
    if len(text) > MAX_MESSAGE:
        raise cr.ParseError(f"a message may be at most {MAX_MESSAGE:,} characters long")
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(text), dict):
            return message
    raise cr.ParseError("a message must be a JSON object")


def _field(message: Message, key: str, kind: type) -> Any:
    if type(message.get(key)) is not kind:
        what = {str: "text", int: "a whole number", bool: "true or false", dict: "an object"}[kind]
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
