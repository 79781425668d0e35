"""Brings the window's translations up to date and compiles them: `python scripts/translations.py`.

Name a language, such as `fr`, to start a new one. The exit code is 1 while any text awaits translation.
"""

import argparse
import importlib
import json
import pkgutil
import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree import ElementTree

from rules.phrases import Phrase

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "gui" / "translations"
_SPEAKING_PACKAGES = ("rules", "bots", "p2p")


class Entry(NamedTuple):
    context: str
    source: str
    translation: str
    """Empty unless it is marked as finished."""


def catalogues() -> list[Path]:
    return sorted(FOLDER.glob("curtains_*.ts"))


def read(catalogue: Path) -> list[Entry]:
    return [
        Entry(
            context.findtext("name", ""),
            message.findtext("source", ""),
            message.findtext("translation", "") if message.find("translation[@type]") is None else "",
        )
        for context in ElementTree.parse(catalogue).iterfind("context")
        for message in context.iterfind("message")
    ]


def phrases() -> list[Phrase]:
    """Everything that the packages below the window can say."""
    for package in _SPEAKING_PACKAGES:
        for module in pkgutil.walk_packages([str(ROOT / package)], f"{package}."):
            importlib.import_module(module.name)
    sets = (each for each in Phrase.__subclasses__() if each.__module__.split(".")[0] in _SPEAKING_PACKAGES)
    return [phrase for each in sorted(sets, key=lambda each: each.__module__) for phrase in each]


def gather(catalogue: Path) -> None:
    """Merge today's texts into a catalogue, which need not exist yet, and drop those that have gone."""
    # lupdate only reads source code, so it is shown each phrase as the call that `gui.words` makes.
    calls = (f'translate("Phrase", {json.dumps(each.value, ensure_ascii=False)})\n' for each in phrases())
    with TemporaryDirectory() as scratch:
        stand_in = Path(scratch) / "phrases.py"
        stand_in.write_text("".join(calls), encoding="utf-8")
        sources = ("-extensions", "py", ROOT / "gui", stand_in)
        _run("lupdate", "-locations", "none", "-no-obsolete", *sources, "-ts", catalogue)


def _compile_english() -> None:
    """Qt takes the first of the user's languages that has a file, so English needs one, though empty."""
    with TemporaryDirectory() as scratch:
        empty = Path(scratch) / "curtains_en.ts"
        empty.write_text('<TS version="2.1" language="en"/>', encoding="utf-8")
        _run("lrelease", empty, "-qm", FOLDER / "curtains_en.qm")


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


def _language(code: str) -> str:
    if not re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", code):
        raise argparse.ArgumentTypeError(f"{code!r} is not a language code such as fr or pt_BR")
    return code


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", type=_language, help="default: all that have a catalogue")
    language = parser.parse_args().language
    _compile_english()
    complete = True
    for catalogue in [FOLDER / f"curtains_{language}.ts"] if language else catalogues():
        gather(catalogue)
        _run("lrelease", "-nounfinished", catalogue)
        entries = read(catalogue)
        waiting = [entry for entry in entries if not entry.translation]
        for entry in waiting:
            print(f"{entry.context}: {entry.source}")
        print(f"{catalogue.name}: {len(entries) - len(waiting)} of {len(entries)} translated")
        complete = complete and not waiting
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
