"""The bots of Cambio."""

from cardrules.cambio.support.bots import easy, strong
from cardrules.kit.choosing import Bots

BOTS = Bots(easy=easy.choose, strong=strong.choose)
