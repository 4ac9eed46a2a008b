"""How Numba compiles the kernel and the dealer."""

from collections.abc import Callable
from typing import Any, NoReturn, TypeAlias, TypeVar, cast

from cardrules.core.errors import InvalidSetup, needs_extra

with needs_extra("sim"):
    from numba import boolean, config, int64, njit
    from numba.extending import intrinsic
    from numba.types import unliteral

_F = TypeVar("_F", bound=Callable[..., object])
_T = TypeVar("_T")
#: A signature, and the function that writes its LLVM code.
_Instruction: TypeAlias = tuple[object, Callable[..., Any]]


def compiled(function: _F) -> _F:
    """Compile a function to run without the GIL, and keep its code if any folder will take it."""
    if config.DISABLE_JIT:
        return cast("_F", _refuse_to_interpret)
    try:
        return cast("_F", njit(function, nogil=True, cache=True))
    except RuntimeError:
        return cast("_F", njit(function, nogil=True))


def _refuse_to_interpret(*arguments: object) -> NoReturn:
    raise InvalidSetup("the Camicia kernel runs only when compiled: unset NUMBA_DISABLE_JIT")


def inlined(function: _F) -> _F:
    """Compile a helper into each of its callers: a loop that makes a call is not vectorised."""
    return cast(
        "_F", njit(function, forceinline=True, no_cpython_wrapper=True, fastmath={"contract"})
    )


def _count_bits(typing: object, word: object) -> _Instruction:
    return int64(int64), lambda context, builder, signature, values: builder.ctpop(*values)


def _pick(typing: object, condition: object, this: object, that: object) -> _Instruction:
    kind = unliteral(this)
    signature = kind(boolean, kind, kind)
    return signature, lambda context, builder, signature, values: builder.select(*values)


#: The number of set bits in a word. Only compiled code can call it.
count_bits: Callable[[int], int] = intrinsic(_count_bits)
#: ``this if condition else that``, with no branch. Only compiled code can call it.
pick: Callable[[bool, _T, _T], _T] = intrinsic(_pick)
