"""The console of Windows, whose escape codes may be off or missing."""

import atexit
import ctypes
import sys
from ctypes.wintypes import DWORD, HANDLE, SHORT, WCHAR, WORD

_STANDARD_OUTPUT = -11
_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL_PROCESSING = 0x1, 0x4


class _Coord(ctypes.Structure):
    _fields_ = (("x", SHORT), ("y", SHORT))


class _BufferInfo(ctypes.Structure):
    _fields_ = (
        ("size", _Coord),
        ("cursor", _Coord),
        ("attributes", WORD),
        ("window", SHORT * 4),
        ("largest_window", _Coord),
    )


class Console:
    """The console that standard output goes to."""

    def __init__(self, kernel: ctypes.CDLL, handle: HANDLE, mode: int) -> None:
        self._kernel, self._handle, self._mode = kernel, handle, mode

    def turn_on_codes(self) -> bool:
        """Have escape codes obeyed until the program ends, and tell whether they will be."""
        wanted = self._mode | _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL_PROCESSING
        if not self._kernel.SetConsoleMode(self._handle, DWORD(wanted)):
            return False
        atexit.register(self._kernel.SetConsoleMode, self._handle, DWORD(self._mode))
        return True

    def wipe(self) -> None:
        """Blank the whole buffer, which holds the scrollback too, without an escape code."""
        kernel, handle = self._kernel, self._handle
        info, home, written = _BufferInfo(), _Coord(0, 0), ctypes.pointer(DWORD())
        if not (
            kernel.GetConsoleScreenBufferInfo(handle, ctypes.pointer(info))
            and kernel.FillConsoleOutputCharacterW(
                handle, WCHAR(" "), DWORD(info.size.x * info.size.y), home, written
            )
            and kernel.SetConsoleCursorPosition(handle, home)
        ):
            raise OSError("the console cannot be cleared, so no card can be hidden: use --recall")


def output_console() -> Console | None:
    """Return the console, or ``None`` for a device such as ``NUL`` that only passes for one."""
    if sys.platform != "win32":
        return None
    # Not the shared ctypes.windll, on whose functions pyreadline3 sets types of its own.
    kernel = ctypes.WinDLL("kernel32")
    kernel.GetStdHandle.restype = HANDLE
    handle, mode = HANDLE(kernel.GetStdHandle(_STANDARD_OUTPUT)), DWORD()
    is_console = kernel.GetConsoleMode(handle, ctypes.pointer(mode))
    return Console(kernel, handle, mode.value) if is_console else None
