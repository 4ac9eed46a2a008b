"""The executor that a caller gives to spread work over processes or machines."""

from concurrent.futures import Executor

from cardrules.core.errors import InvalidSetup
from cardrules.core.text import quoted


def check_executor(executor: object) -> None:
    """Refuse what is neither an executor nor ``None``."""
    if executor is not None and not isinstance(executor, Executor):
        raise InvalidSetup(
            f"executor must be a concurrent.futures.Executor or None, not {quoted(executor)}"
        )
