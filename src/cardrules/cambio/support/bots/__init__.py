"""Cambio's bots."""

from cardrules.cambio.support.bots import easy, strong
from cardrules.cambio.support.sampling import sample
from cardrules.contracts.bots import Bots

BOTS = Bots(easy=easy.easy, strong=strong.strong, advise=strong.advise, sample=sample)
