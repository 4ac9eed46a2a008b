"""Many games at once."""

from cardrules.sim.simulation import Simulation, simulate

__all__ = ["Simulation", "simulate"]
