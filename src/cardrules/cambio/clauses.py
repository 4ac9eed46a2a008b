"""The clauses of Cambio."""

from cardrules.core.clauses import Clause

CLAUSES: tuple[Clause, ...] = ()
