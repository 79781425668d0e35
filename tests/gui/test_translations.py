"""Every catalogue is complete, true to its sources and compiled, and the window really speaks from it."""

import ast
import importlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from p2p.charter import fingerprint
from rules.registry import FOLDERS, find_game
from scripts import translations
from scripts.translations import ROOT, read

CATALOGUES = translations.catalogues()
GERMAN = translations.FOLDER / "curtains_de.ts"
EACH_LANGUAGE = pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
TITLES = [find_game(code).title.value for code in FOLDERS]
REMEDY = "see docs/translating.md"


@pytest.fixture(scope="module")
def gathered(tmp_path_factory):
    """The context and source of every text that the code has today."""
    fresh = tmp_path_factory.mktemp("gathered") / GERMAN.name
    translations.gather(fresh)
    return {entry[:2] for entry in read(fresh)}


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


def skeleton(text):
    """What a translation may move but not change: blanks, markup and Qt's own placeholders."""
    blanks = [(name, spec, way) for _, name, spec, way in Formatter().parse(text) if name is not None]
    return sorted(map(repr, blanks)), sorted(re.findall(r"<[^<>]*>|&#?\w+;|%L?[n\d]|\n", text))


def lookups(node, owner=None):
    """Each call of `tr` or `translate` under a node, with the name of the class around it."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Call(func=ast.Attribute(attr="tr") | ast.Name("translate")):
                yield child, owner
        yield from lookups(child, child.name if isinstance(child, ast.ClassDef) else owner)


def family(kind):
    return [kind, *(heir for child in kind.__subclasses__() for heir in family(child))]


class Echo(QTranslator):
    """Answers with the context in which it found a text."""

    def __init__(self, known):
        super().__init__()
        self._known = known

    def isEmpty(self):
        return False

    def translate(self, context, source, disambiguation=None, n=-1):
        return context if (context, source) in self._known else None


@EACH_LANGUAGE
def test_every_text_and_phrase_is_translated_and_nothing_else(catalogue, gathered):
    assert {entry[:2] for entry in read(catalogue) if entry.translation.strip()} == gathered, REMEDY


def test_every_phrase_is_gathered_to_the_letter(gathered):
    assert {("Phrase", phrase.value) for phrase in translations.phrases()} <= gathered


@EACH_LANGUAGE
def test_translations_keep_their_blanks_and_markup(catalogue):
    finished = [entry for entry in read(catalogue) if entry.translation]
    assert [entry for entry in finished if skeleton(entry.translation) != skeleton(entry.source)] == []


@EACH_LANGUAGE
def test_the_compiled_file_is_up_to_date(catalogue):
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    stale = [entry for entry in read(catalogue) if compiled.translate(*entry[:2]) != entry.translation]
    assert stale == [], REMEDY


def test_every_text_is_looked_up_in_the_context_where_it_is_filed(qapp, request, gathered):
    paths = sorted((ROOT / "gui").rglob("*.py"))
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths)
    modules = [importlib.import_module(name.removesuffix(".__init__")) for name in names]
    echo = Echo(gathered)
    qapp.installTranslator(echo)
    request.addfinalizer(lambda: qapp.removeTranslator(echo))
    asked = set()
    for module in modules:
        for call, owner in lookups(ast.parse(Path(module.__file__).read_text(encoding="utf-8"))):
            place = f"{module.__name__}, line {call.lineno}"
            match call:
                case ast.Call(ast.Name("translate"), [ast.Constant(context), ast.Constant(source)]):
                    asked.add((context, source))
                case ast.Call(ast.Attribute(ast.Name("self")), [ast.Constant(source)]):
                    asked.add((owner, source))
                    # `self` may be of any subclass, whose own name is then tried first.
                    for kind in family(getattr(module, owner)):
                        assert kind.tr(source) == owner, f"{place}, when self is a {kind.__name__}"
                case _:
                    pytest.fail(f"{place}: lupdate reads only a literal, and `tr` only on `self`")
    assert asked == {text for text in gathered if text[0] != "Phrase"}


def words(text):
    """Without blanks, words that were cut short, and fingerprints, whose digits may all be letters."""
    plain = re.sub(r"{\w+}|\w+…|[0-9a-f]{4}(?:-[0-9a-f]{4}){3}", " ", text)
    return set(re.findall(r"\b[^\W\d_]{2,}\b", plain.lower()))


def test_a_fingerprint_is_no_word():
    assert words(f"Table {fingerprint(bytes.fromhex('fade' * 16))} is dead") == {"table", "is", "dead"}


def test_no_english_is_left_on_the_german_screens(tmp_path):
    """A word counts as German if some translation has it."""
    seen = json.loads(python("-m", "tests.gui.touring", "de_DE", tmp_path / "profile"))
    translated = (entry.translation for entry in read(GERMAN) if entry.translation not in TITLES)
    german = set().union(*map(words, translated))
    assert [text for text in seen if words(text) - german] == []
    # A button, a key in the rules, and words painted on the map and on a seal: the tour saw each kind.
    assert {"Spiel starten", "Vollbild", "Steinbruch", "GEPRÜFT"} <= set(seen)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, the environment does not set the language")
@pytest.mark.parametrize(("languages", "word"), [("de_AT", "Sieg"), ("is_IS:en_GB:de_DE", "Winner")])
def test_the_window_speaks_the_first_system_language_that_it_knows(languages, word):
    program = "import gui.app, gui.words; gui.app.prepare(); print(gui.words.place_name(1))"
    first = languages.partition(":")[0]
    assert python("-c", program, LANGUAGE=languages, LC_ALL=f"{first}.UTF-8").strip() == word
