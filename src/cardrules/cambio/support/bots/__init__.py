"""The bots of Cambio."""

from cardrules.cambio.support.bots import easy, sampling, strong
from cardrules.contracts.bots import Bots

BOTS = Bots(easy=easy.choose, strong=strong.choose, sample=sampling.sample)
