"""Brings the catalogues up to date and compiles them: `python scripts/translations.py`.

Name a language, such as `fr`, to start a new one. The exit code is 1 while any text awaits translation.
"""

import argparse
import importlib
import pkgutil
import re
import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, extract, mofile, pofile

from present.languages import DOMAIN, LOCALE
from rules.phrases import Phrase, Plural

ROOT = Path(__file__).resolve().parent.parent
CALLING_PACKAGES = ("present", "gui", "web")
_PHRASE_PACKAGES = ("rules", "bots", "p2p", "present", "web")
_CALLS = {"tr": (1,), "tr_as": ((1, "c"), 2), "tr_count": (1, 2)}
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""So that the same texts always give the same files."""


def catalogues() -> list[Path]:
    return sorted(LOCALE.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def entries(catalogue: Catalog) -> list[Message]:
    """Without the header."""
    return [entry for entry in catalogue if entry.id]


def is_translated(entry: Message) -> bool:
    forms = entry.string if isinstance(entry.string, tuple | list) else [entry.string]
    return all(forms) and not entry.fuzzy


def phrases() -> list[Phrase]:
    for package in _PHRASE_PACKAGES:
        for module in pkgutil.walk_packages([str(ROOT / package)], f"{package}."):
            importlib.import_module(module.name)
    sets = (each for each in Phrase.__subclasses__() if each.__module__.split(".")[0] in _PHRASE_PACKAGES)
    return [phrase for each in sorted(sets, key=lambda each: each.__module__) for phrase in each]


def gather() -> Catalog:
    """Every text that the code has today, with the files that it stands in."""
    texts = Catalog(creation_date=_NO_DATE)
    for package in CALLING_PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            for _, text, _, meaning in extract.extract_from_file("python", path, _CALLS):
                texts.add(text, context=meaning, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for phrase in phrases():
        form = phrase.value
        place = type(phrase).__module__.replace(".", "/") + ".py"
        texts.add((form.one, str(form)) if isinstance(form, Plural) else form, locations=[(place, 0)])
    return texts


def merged(path: Path, texts: Catalog) -> Catalog:
    """A catalogue, which need not exist yet, with today's texts and no others."""
    catalogue = Catalog(path.parts[-3], project="Swedish Curtains", header_comment="", fuzzy=False)
    if path.exists():
        catalogue = read(path)
    catalogue.revision_date = _NO_DATE
    catalogue.version = catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = (
        "-"
    )
    catalogue.update(texts, no_fuzzy_matching=True)
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    data = BytesIO()
    mofile.write_mo(data, catalogue)
    return data.getvalue()


def write(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(
            file, catalogue, width=110, sort_output=True, ignore_obsolete=True, include_lineno=False
        )
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


def _language(code: str) -> str:
    if not re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", code):
        raise argparse.ArgumentTypeError(f"{code!r} is not a language code such as fr or pt_BR")
    return code


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", type=_language, help="default: all that have a catalogue")
    language, texts, complete = parser.parse_args().language, gather(), True
    for path in [LOCALE / language / "LC_MESSAGES" / f"{DOMAIN}.po"] if language else catalogues():
        write(path, catalogue := merged(path, texts))
        waiting = [entry for entry in entries(catalogue) if not is_translated(entry)]
        for entry in waiting:
            print(entry.id)
        print(f"{catalogue.locale}: {len(catalogue) - len(waiting)} of {len(catalogue)} translated")
        complete = complete and not waiting
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
