"""The standard streams, any of which may be closed, full or no longer read."""

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any, TextIO, cast

_STANDARD_DESCRIPTORS = 3


class OutputLost(Exception):
    """Standard output cannot be written. It is no ``OSError``, which argparse would swallow."""

    def __init__(self, fault: OSError) -> None:
        super().__init__(f"cannot write to standard output: {fault.strerror or fault}")
        self.reader_left = isinstance(fault, BrokenPipeError)


class _GuardedStream:
    """A stream that is given up at its first fault. Only a required one then stops the command."""

    def __init__(self, stream: TextIO | None, *, is_required: bool) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cardrules")
        self._stream, self._is_required = stream or io.StringIO(), is_required
        self._fault = None if stream else OSError("it is closed")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, step: Callable[[], object]) -> None:
        if self._fault is None:
            try:
                step()
            except OSError as fault:
                self._fault = fault
                self._discard_the_rest()
        if self._fault and self._is_required:
            raise OutputLost(self._fault)

    def _discard_the_rest(self) -> None:
        """Point the stream at the null device.

        Python flushes once more as it exits, and would change the status if that failed.
        """
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Raise :class:`OutputLost` for a fault of stdout, and drop what stderr cannot take."""
    codecs.register_error("cardrules", _spelt_in_ascii)
    _fill_closed_descriptors()
    with (
        redirect_stdout(cast("TextIO", _GuardedStream(sys.stdout, is_required=True))),
        redirect_stderr(cast("TextIO", _GuardedStream(sys.stderr, is_required=False))),
    ):
        yield


def _fill_closed_descriptors() -> None:
    """Open the null device on each standard descriptor that is closed.

    Otherwise a file that is being saved could take one, and get a library's warnings.
    """
    while (spare := os.open(os.devnull, os.O_RDWR)) < _STANDARD_DESCRIPTORS:
        pass
    os.close(spare)


def _spelt_in_ascii(error: UnicodeError) -> tuple[str, int]:
    """Write ``KH`` for ``K♥`` where the output has no ``♥``, and escape any other character."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(str.maketrans("♠♥♦♣", "SHDC"))
    return text.encode("ascii", "backslashreplace").decode(), error.end
