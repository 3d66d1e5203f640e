"""The ``podsim`` command."""

import os
import signal
import sys

from . import _core


def main() -> int:
    # As in the native program, Ctrl-C stops at once and a closed pipe ends quietly.
    for number in (signal.SIGINT, signal.SIGPIPE):
        signal.signal(number, signal.SIG_DFL)
    return _core.main([os.fsencode(argument) for argument in sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
