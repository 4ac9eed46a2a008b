"""The bots of Cambiazo."""

from cardrules.cambiazo.support.bots import easy, strong
from cardrules.kit.choosing import Bots

BOTS = Bots(easy=easy.choose, strong=strong.choose)
