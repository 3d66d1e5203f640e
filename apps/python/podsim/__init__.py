"""A simulator of a TPU v4 pod.

Each command is a function that takes its options as keywords, and returns what ``--json`` prints:

    podsim.compare("4x4x8", "4x4x8_twisted")
    podsim.traffic("all-to-all", topology="4x4x8", routing="spread", faults=["ocs:z:0,0"])

A System holds a slice with its faults and routes, and has the same commands as its methods.
"""

from . import _core, pallas
from ._core import InputError
from ._extensions import register_algorithm, register_routing
from ._functions import function_for
from ._graphs import to_networkx
from ._options import COMMANDS
from ._result import Result
from ._system import System

__version__ = _core.version()
# `list` stays out, so that a star import does not hide Python's own.
__all__ = ["InputError", "Result", "System", "pallas", "register_algorithm", "register_routing", "to_networkx"]
__all__.extend(name for name in COMMANDS if name != "list")

globals().update({name: function_for(command) for name, command in COMMANDS.items()})
del function_for, COMMANDS
