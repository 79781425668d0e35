"""The window really speaks from the catalogue of the user's language."""

import json
import os
import re
import subprocess
import sys
from itertools import chain

import pytest

from p2p.charter import fingerprint
from present.fingerprint import WORDS, table_words
from present.languages import LOCALE
from rules.registry import FOLDERS, find_game
from scripts.translations import ROOT, entries, read

GERMAN = LOCALE / "de/LC_MESSAGES/curtains.po"
TITLES = [find_game(code).title.value for code in FOLDERS]


def python(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def words(text):
    """Without blanks, words that were cut short, and fingerprints, which are the same in every language."""
    plain = re.sub(r"{\w+}|\w+…|[0-9a-f]{4}(?:-[0-9a-f]{4}){3}", " ", text)
    plain = re.sub(" ".join([f"(?:{'|'.join(WORDS)})"] * 5) + r"\b", " ", plain)
    return set(re.findall(r"\b[^\W\d_]{2,}\b", plain.lower()))


def test_a_fingerprint_is_no_word():
    assert words(f"Table {fingerprint(bytes.fromhex('fade' * 16))} is dead") == {"table", "is", "dead"}
    assert words(f"A taxi: {table_words(bytes(32))}") == {"taxi"}


def test_no_english_is_left_on_the_german_screens(tmp_path):
    """A word counts as German if some translation has it."""
    seen = json.loads(python("-m", "tests.gui.touring", "de_DE", tmp_path / "profile"))
    forms = ([one.string] if isinstance(one.string, str) else one.string for one in entries(read(GERMAN)))
    translated = (text for text in chain.from_iterable(forms) if text not in TITLES)
    german = set().union(*map(words, translated))
    assert [text for text in seen if words(text) - german] == []
    # A button, a key in the rules, and words painted on the map and on a seal: the tour saw each kind.
    assert {"Spiel starten", "Vollbild", "Steinbruch", "GEPRÜFT"} <= set(seen)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, the environment does not set the language")
@pytest.mark.parametrize(("languages", "word"), [("de_AT", "Sieg"), ("is_IS:en_GB:de_DE", "Winner")])
def test_the_window_speaks_the_first_system_language_that_it_knows(languages, word):
    program = "import gui.app, present.words; gui.app.prepare(); print(present.words.place_name(1))"
    first = languages.partition(":")[0]
    assert python("-c", program, LANGUAGE=languages, LC_ALL=f"{first}.UTF-8").strip() == word
