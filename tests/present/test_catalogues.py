"""Every catalogue is complete, true to its sources and compiled."""

import ast
import re
from string import Formatter

import pytest

from present import languages
from present.languages import best_of, speaking
from present.words import say, tr
from rules.phrases import Phrase, Plural, word
from scripts import translations
from scripts.translations import ROOT, entries, is_translated, read

EACH_LANGUAGE = pytest.mark.parametrize("path", translations.catalogues(), ids=lambda path: path.parts[-3])
REMEDY = "see docs/translating.md"


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def skeleton(text):
    """What a translation may move but not change: blanks and markup."""
    blanks = [(name, spec, way) for _, name, spec, way in Formatter().parse(text) if name is not None]
    return sorted(map(repr, blanks)), sorted(re.findall(r"<[^<>]*>|&#?\w+;|\n", text))


@EACH_LANGUAGE
def test_every_text_and_phrase_is_translated_and_nothing_else(path):
    translated = {(one.context, *forms(one.id)) for one in entries(read(path)) if is_translated(one)}
    wanted = {(one.context, *forms(one.id)) for one in entries(translations.gather())}
    assert not translated ^ wanted, REMEDY


@EACH_LANGUAGE
def test_translations_keep_their_blanks_and_markup(path):
    for entry in filter(is_translated, entries(read(path))):
        allowed = [skeleton(form) for form in forms(entry.id)]
        assert all(skeleton(form) in allowed for form in forms(entry.string)), entry.id


@EACH_LANGUAGE
def test_the_compiled_file_is_up_to_date(path):
    compiled = languages.catalogue(path.parts[-3])
    for entry in filter(is_translated, entries(read(path))):
        if entry.pluralizable:
            assert compiled.ngettext(*entry.id, 1) in entry.string, REMEDY
            assert compiled.ngettext(*entry.id, 7) in entry.string, REMEDY
        else:
            found = (
                compiled.pgettext(entry.context, entry.id) if entry.context else compiled.gettext(entry.id)
            )
            assert found == entry.string, REMEDY


def test_only_literals_are_looked_up_and_none_while_a_module_loads():
    """Babel finds nothing else, and a text that was looked up once would stay in that language."""

    def lookups(node, in_function=False):
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.Call) and getattr(child.func, "id", "") in ("tr", "tr_as", "tr_count"):
                yield child, in_function
            is_cached = any("cache" in ast.unparse(one) for one in getattr(child, "decorator_list", ()))
            is_function = isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
            yield from lookups(child, (in_function or is_function) and not is_cached)

    paths = [path for package in translations.CALLING_PACKAGES for path in (ROOT / package).rglob("*.py")]
    found = [(path, *one) for path in paths for one in lookups(ast.parse(path.read_text(encoding="utf-8")))]
    assert len(found) > 500
    for path, call, in_function in found:
        assert in_function, f"{path}, line {call.lineno}"
        assert all(isinstance(one, ast.Constant) for one in call.args[:2]), f"{path}, line {call.lineno}"


@pytest.mark.parametrize(
    ("preferred", "code"),
    [
        (["de-AT"], "de"),
        (["is", "en-GB", "de"], "en"),
        (["fr", " DE"], "de"),
        (["../de", ""], "en"),
        ([], "en"),
    ],
)
def test_the_first_known_language_is_chosen(preferred, code):
    assert best_of(preferred) == code


def test_languages_nest():
    with speaking("de"):
        with speaking("en"):
            assert tr("Winner") == "Winner"
        assert tr("Winner") == "Sieg"
    assert tr("Winner") == "Winner"


def test_a_phrase_takes_the_form_that_its_number_asks_for():
    class Counted(Phrase):
        BARS = Plural("{bars} bars", one="one bar", blank="bars")

    for wording in (word, say):
        assert [wording(Counted.BARS(bars=bars)) for bars in (0, 1, 2)] == ["0 bars", "one bar", "2 bars"]
