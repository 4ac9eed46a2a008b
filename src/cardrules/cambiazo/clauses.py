"""The clauses of Cambiazo."""

from cardrules.core.clauses import Clause

CLAUSES: tuple[Clause, ...] = ()
