"""How each game is written down."""

from typing import Any

from cardrules.cambiazo.recording import RECORDING as CAMBIAZO
from cardrules.cambio.recording import RECORDING as CAMBIO
from cardrules.camicia.recording import RECORDING as CAMICIA
from cardrules.core.recording import Recording

RECORDINGS: dict[str, Recording[Any, Any]] = {
    "cambio": CAMBIO,
    "cambiazo": CAMBIAZO,
    "camicia": CAMICIA,
}
