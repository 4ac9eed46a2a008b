"""The terminal, or the pipes that stand in for it. No other module writes an escape code."""

import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

from cardrules.cli.common import wrapped
from cardrules.core.text import printable

# The scrollback goes last, since some terminals clear the screen by scrolling it away.
_WIPE = "\x1b[H\x1b[2J\x1b[3J"
_RED, _BOLD, _PLAIN = "\x1b[31m", "\x1b[1m", "\x1b[0m"
_RED_CARD = re.compile(r"\b(?:10|[2-9AJQK])(?:[HD]\b|[♥♦])")


class Screen:
    """Prints, asks and wipes, as far as the streams allow."""

    def __init__(self) -> None:
        takes_codes, self._wipe = _terminal_capabilities()
        #: Someone is typing, and reading as they go.
        self.is_interactive = sys.stdout.isatty() and bool(sys.stdin) and sys.stdin.isatty()
        self.can_wipe = self.is_interactive and self._wipe is not None
        self.has_colour = takes_codes and not os.environ.get("NO_COLOR")
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self._read = line_reader() if self.can_wipe else input

    def say(self, prose: str) -> None:
        """Print sentences, fitted to a terminal."""
        for line in prose.split("\n"):
            self.draw(wrapped(line, hanging=len(line) - len(line.lstrip())))

    def draw(self, text: str) -> None:
        """Print text whose lines must stay as they are."""
        print(_RED_CARD.sub(lambda card: self._styled(card[0], _RED), text))

    def menu(self, entries: Sequence[tuple[str, str]]) -> None:
        """Print what may be typed, each beside what it does."""
        width = max(len(typed) for typed, _ in entries)
        for typed, meaning in entries:
            line = wrapped(f"  {typed:{width}}   {meaning}", hanging=width + 5)
            print(line.replace(typed, self._styled(typed, _BOLD), 1))

    def ask(self, prompt: str) -> str:
        """Read a line.

        :raises EOFError: at the end of input.
        """
        if not sys.stdin:
            raise EOFError
        line = self._read(prompt).strip()
        if not self.is_interactive:
            print(printable(line))
        return line

    def wipe(self) -> None:
        """Clear the screen, and all that has scrolled off it."""
        assert self._wipe
        sys.stdout.flush()
        self._wipe()

    def _styled(self, text: str, style: str) -> str:
        return f"{style}{text}{_PLAIN}" if self.has_colour else text


def _terminal_capabilities() -> tuple[bool, Callable[[], None] | None]:
    """Tell whether the output takes escape codes, and give the way to wipe it, if there is one."""
    if not sys.stdout.isatty():
        return False, None
    takes_codes, wipe_without_codes = os.environ.get("TERM") != "dumb", None
    if sys.platform == "win32":
        from cardrules.cli.play import windows_console

        if (console := windows_console.output_console()) is None:
            return False, None
        takes_codes, wipe_without_codes = takes_codes and console.turn_on_codes(), console.wipe
    return takes_codes, _wipe_with_codes if takes_codes else wipe_without_codes


def _wipe_with_codes() -> None:
    print(_WIPE, end="", flush=True)


def line_reader() -> Callable[[str], str]:
    """Return an ``input`` that edits lines, if this Python can, and remembers none."""
    try:
        readline = import_module("readline")
    except ImportError:
        return input
    if hasattr(readline, "set_auto_history"):
        readline.set_auto_history(False)
        return input

    def read(prompt: str) -> str:
        # On Windows the module is pyreadline3's, which cannot be told to keep no lines.
        readline.clear_history()
        return input(prompt)

    return read
