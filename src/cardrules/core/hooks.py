"""The methods that Pydantic and notebooks call on a value, which a higher layer answers."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, NoReturn

#: The package fills these in. Each imports its layer when it is called.
HOOKS: dict[str, Callable[..., Any]] = {}


class Secrets(NamedTuple):
    """What a value holds that no player may see, and what a host should send in its place."""

    holds: str
    send: str


class Seal:
    """A field that stops an encoder which walks a dataclass, as FastAPI's does without a type."""

    __slots__ = ()

    def __iter__(self) -> NoReturn:
        raise TypeError("this value holds secrets: send a seat's view, or a match's standings")


class HasJson:
    """Makes Pydantic use a value's documented JSON, where it would go by the dataclass's fields."""

    __slots__ = ()

    #: Pydantic dumps a class that has these only on request, and only if it has JSON.
    _secrets: ClassVar[Secrets | None] = None

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return HOOKS["pydantic"]().core_schema_of(source, handler)

    @property
    def __pydantic_serializer__(self) -> Any:
        # Pydantic looks for this on a value in a field of type Any. So does whatever lists members.
        if "pydantic_core" not in sys.modules:
            raise AttributeError("__pydantic_serializer__")
        return HOOKS["pydantic"]().serializer_of(type(self))


class GenericHasJson(HasJson):
    """A :class:`HasJson` with a type parameter, as in ``Table[cambio.State]``."""

    __slots__ = ()

    if not TYPE_CHECKING:

        def __class_getitem__(cls, parameter):
            # Pydantic skips the hooks of a subscripted dataclass, but calls those of an annotation.
            return Annotated[super().__class_getitem__(parameter), HasJson]
