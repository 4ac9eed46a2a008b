"""Many games at once. Only a call of ``analyse_many`` or ``survey`` needs the ``sim`` extra."""

from cardrules.sim.analyses import Analyses, analyse_many
from cardrules.sim.simulation import Simulation, simulate
from cardrules.sim.surveys import Survey, survey

__all__ = ["Analyses", "Simulation", "Survey", "analyse_many", "simulate", "survey"]
