"""The bots of Cambiazo."""

from cardrules.cambiazo.support.bots import easy, sampling, strong
from cardrules.contracts.bots import Bots

BOTS = Bots(easy=easy.choose, strong=strong.choose, sample=sampling.sample)
