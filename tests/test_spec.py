"""docs/spec must say what the code does. `python -m scripts.spec` writes all but its pages anew."""

import json
import re

import msgpack
import pytest

from crypto.hashing import digest
from rules.colditz.state import Peril, Phase
from rules.game import Resign
from rules.registry import FOLDERS, find_game
from scripts.spec import files
from scripts.spec.expected import report_on
from scripts.spec.states import named
from scripts.spec.vectors import GAMES

RECORDS = sorted((files.FOLDER / "records").glob("*.curtains"))
VERSIONS = [(code, version) for code in FOLDERS for version in range(1, find_game(code).version + 1)]


def page(name):
    return (files.FOLDER / f"{name}.md").read_text(encoding="utf-8")


def load(name):
    return json.loads((files.FOLDER / f"{name}.json").read_bytes())


def tags(code):
    return {action.__struct_config__.tag for action in (Resign, *find_game(code).action_types)}


def drifted(written):
    return [name for name, content in written.items() if (files.FOLDER / name).read_bytes() != content]


def test_the_data_is_what_the_code_holds():
    assert not drifted(files.data_files())


@pytest.mark.slow
def test_the_vectors_are_what_the_rules_do():
    assert not drifted(files.vector_files())


@pytest.mark.slow
def test_the_records_are_what_the_tables_write():
    written = files.record_files()
    assert {f"records/{path.name}" for path in (files.FOLDER / "records").iterdir()} == set(written)
    assert not drifted(written)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_is_listed_and_gets_its_report(path):
    assert f"| `{path.stem}` |" in page("README")
    assert report_on(path.read_bytes()).items() <= load(f"records/{path.stem}").items()


def test_the_records_have_each_verdict_and_a_rebuild_around_held_cards():
    verdicts = {load(f"records/{path.stem}")["verdict"] for path in RECORDS}
    assert verdicts == {"fair", "cheated", "unfinished"}
    rebuild = load("records/colditz-rebuilt")["rebuild"]
    assert len(rebuild["held"]) == len(rebuild["struck"]) > 0
    assert load("records/colditz-retold")["laying"]["held"]


@pytest.mark.parametrize("code", FOLDERS)
def test_a_page_has_every_action_option_role_and_card(code):
    game, text = find_game(code), page(code)
    assert set(re.findall(r'^\| `\["(\w+)"', text, re.MULTILINE)) == tags(code)
    words = [f"`{role.code}`" for role in game.roles]
    for option in game.options:
        words.append(f"`{option.key}`")
        if isinstance(option.allowed, range):
            words.append(f"{option.allowed[0]} to {option.allowed[-1]}")
        else:
            words += (f"`{choice.value}`" for choice in option.allowed)
    if code == "brothers":
        words += (face.name.value for face in game.cards)
    assert not [word for word in words if word not in " ".join(text.split())]


def test_each_colditz_card_has_one_row_under_its_own_name():
    rows = re.findall(r"^\| (\d+)(?:–(\d+))? \| ([A-Z][\w ]+) \|", page("colditz"), re.MULTILINE)
    listed = sorted(
        (card, name) for low, high, name in rows for card in range(int(low), int(high or low) + 1)
    )
    faces = find_game("colditz").cards
    assert [card for card, _ in listed] == list(range(len(faces)))
    assert all(name in faces[card].name.value for card, name in listed)


def test_the_colditz_page_has_every_phase_and_threat():
    assert not [member for member in (*Phase, *Peril) if f"`{named(member)}`" not in page("colditz")]


@pytest.mark.parametrize("code", FOLDERS)
def test_every_action_has_an_encoding(code):
    assert {one["action"][0] for one in load(code)["encodings"] if "malformed" not in one} == tags(code)


@pytest.mark.parametrize("code", GAMES)
def test_the_vectors_play_every_action_in_the_terms_of_the_page(code):
    vectors = load(f"{code}-vectors")
    items = vectors["playthroughs"] + vectors["cases"]
    inputs = [given for item in items for given in item["inputs"]]
    assert {given["act"][0] for given in inputs if "act" in given and "sets" in given} == tags(code)
    assert not [name for name in items[0]["state"] if not re.search(rf"`{name}[`\[]", page(code))]


@pytest.mark.parametrize(("code", "version"), VERSIONS)
def test_a_rules_digest_follows_from_the_page_and_the_data(code, version):
    game, data = find_game(code, version), load(code)
    options = [
        (one.key, ends(one.allowed) if isinstance(one.allowed, range) else [c.value for c in one.allowed])
        for one in game.options
    ]
    roles, decks = [role.code for role in game.roles], [face.deck for face in game.cards]
    outline = (code, version, ends(game.seats), options, sorted(tags(code) - {"resign"}), roles, decks)
    found = digest("rules", msgpack.packb(outline), msgpack.packb(facts(code, version, data)))
    assert found.hex() == data["digests"][str(version)]


def ends(numbers):
    return numbers[0], numbers[-1]


def facts(code, version, data):
    if code == "colditz":
        castle = [data[key] for key in ("spaces", "links", "makes", "crossings", "landmarks")]
        return [data["numbers"][str(version)], data["cards"], castle, *([data["added"]] * (version - 1))]
    formula = page(code).split("## Facts")[1].split("```")[1]
    boards = json.dumps(list(data.get("boards", {}).values()))
    formula = formula.replace("[3, 4, ..., 12]", str(list(range(3, 13))))
    return json.loads(formula.replace("[the rows of each built-in board]", boards))
