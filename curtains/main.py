"""The entry point: finds the command, and turns every error into a message and an exit status."""

import gc
import io
import logging
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import click

from curtains.terminal import Terminal
from p2p.causes import explain
from p2p.text import printable
from rules.phrases import Refusal, word

COULD_NOT_START = 2

# Each command's module is loaded only when it runs, so that `verify` needs neither Qt nor the network.
_MODULES = {
    "demo": "demo",
    "host": "play",
    "join": "play",
    "resume": "play",
    "leave": "leave",
    "games": "records",
    "standings": "standings",
    "board": "board",
    "tables": "lan",
    "verify": "records",
    "simulate": "simulate",
    "doctor": "lan",
    "window": "window",
    "stage": "window",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"curtains.{_MODULES[cmd_name]}"), cmd_name)
        return command


@click.group("curtains", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="swedish-curtains")
def _curtains() -> None:
    """Prison-break games for LAN parties. With no command, or with a record, opens the window."""


def _with_command(arguments: list[str]) -> list[str]:
    first = arguments[0] if arguments else ""
    is_for_window = (
        first in ("", "--") or first.startswith(("--profile", "--interface")) or _is_file_name(first)
    )
    return ["window", *arguments] if is_for_window and first not in _MODULES else arguments


def _is_file_name(argument: str) -> bool:
    return not argument.startswith("-") and (not argument.isalpha() or Path(argument).exists())


def run(arguments: list[str]) -> int:
    try:
        status = _curtains.main(_with_command(arguments), "curtains", standalone_mode=False)
        return status if isinstance(status, int) else 0
    except click.ClickException as error:
        problem = error.format_message()
    except click.Abort:
        problem = "Interrupted."
    except Refusal as refusal:
        problem = str(refusal)
    except OSError as error:
        problem = f"{error.filename}: {word(explain(error))}" if error.filename else word(explain(error))
    except Exception as error:
        logging.getLogger(__name__).error("Unexpected error", exc_info=error)
        problem = f"Something unexpected went wrong: {type(error).__name__}: {error}"
    problem = "\n".join(printable(line, 1000) for line in problem.splitlines())
    terminal = Terminal("--json" in arguments)
    with suppress(OSError):  # There may be nowhere left to say it.
        terminal.result({"error": problem})
    with suppress(OSError):
        for line in f"curtains: {problem}".splitlines():
            terminal.say(line, aside=True)
    return COULD_NOT_START


def main() -> None:
    logging.getLogger().addHandler(logging.NullHandler())  # No traceback reaches the terminal.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console can show every name.
    status = run(sys.argv[1:])
    gc.freeze()  # Otherwise Python walks a whole game's log once more on its way out.
    sys.exit(status)
