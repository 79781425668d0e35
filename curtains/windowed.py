"""The entry point on Windows when there is no console, which a player could close by mistake."""

import ctypes
import io
import sys

from curtains.main import COULD_NOT_START, main
from gui.preflight import obstacle

__all__ = ["run_without_a_console"]

_ERROR_ICON = 0x10


def run_without_a_console() -> None:
    """There are no standard streams, so a failure to start is shown in a box."""
    said = sys.stderr = io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    # Without Qt the command would fall back on the demo, where nobody could see it.
    if missing := obstacle():
        _show(missing)
        sys.exit(COULD_NOT_START)
    try:
        main()
    except SystemExit as ending:
        if ending.code == COULD_NOT_START:
            _show(said.getvalue())
        raise


def _show(problem: str) -> None:
    """In the system's own box, as the problem may be that Qt does not load."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, problem[-2000:].strip(), "Swedish Curtains", _ERROR_ICON)


if __name__ == "__main__":
    run_without_a_console()
