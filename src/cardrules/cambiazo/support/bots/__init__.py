"""Cambiazo's bots."""

from cardrules.cambiazo.support.bots import easy, strong
from cardrules.cambiazo.support.sampling import sample
from cardrules.contracts.bots import Bots

BOTS = Bots(easy=easy.easy, strong=strong.strong, advise=strong.advise, sample=sample)
