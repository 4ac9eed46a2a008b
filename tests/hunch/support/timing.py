from cardrules.kit.timing import Timing

TIMING = Timing(turns=lambda state: state.step)
