"""The hook for PyInstaller, which finds this folder by the entry point ``pyinstaller40``."""

from pathlib import Path


def hook_dirs() -> list[str]:
    """Name the folder that holds ``hook-cardrules.py``."""
    return [str(Path(__file__).parent)]
