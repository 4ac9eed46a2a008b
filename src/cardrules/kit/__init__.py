"""The contracts that a game's ``support`` fulfils, and the shared parts that it is written with."""
