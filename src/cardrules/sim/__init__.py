"""Many games at once. Only a call of ``analyse_many`` or ``survey`` needs the ``sim`` extra."""

from cardrules.sim.simulation import Simulation, simulate
from cardrules.sim.surveys import Analyses, Survey, analyse_many, survey

__all__ = ["Analyses", "Simulation", "Survey", "analyse_many", "simulate", "survey"]
