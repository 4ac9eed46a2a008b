"""Hunch, a game that only the tests have, to show that a game is one folder.

Each of two players has a card face down. In turn, a player either peeks at their own, once, or
guesses the colour of the other's. A right guess wins, and a wrong one loses.
"""
