"""The clauses of Camicia."""

from cardrules.core.clauses import Clause

CLAUSES: tuple[Clause, ...] = ()
