"""No English is poured into a translated text, and a phrase that counts has a plural."""

import ast
import errno
import re
import socket

import pytest

from p2p.causes import Cause, explain
from p2p.files import read_start, write_whole
from p2p.flaws import Flaw, flaw_in
from p2p.messages import Address
from p2p.net.handshake import race
from p2p.net.listener import listen
from p2p.store.database import Store
from p2p.verify import verify_file
from rules.phrases import Message, Plural, Refusal, word
from scripts.translations import ROOT, phrases
from tests.release.pinned import RECORDS

RAW_TEXT = re.compile(r"\b(str|repr|cause)\((error|refusal)|\.strerror|errorString|\{error\b")
CAUSE_BLANKS = {"cause", "detail", "reason", "why"}


def calls(*folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield f"{path.relative_to(ROOT)}, line {node.lineno}", ast.unparse(node.func), node


def test_no_exception_and_no_english_fills_a_blank():
    filled = [
        (where, function, blank)
        for where, function, call in calls("rules", "bots", "p2p", "present", "gui")
        if re.search(r"\.([A-Z_]+|format|unproved)$|^(problem|damaged)$", function)
        for blank in call.keywords
    ]
    assert len(filled) > 300
    poured = [
        function if function == "Cause.UNKNOWN" else where
        for where, function, blank in filled
        if RAW_TEXT.search(ast.unparse(blank.value))
        or (blank.arg in CAUSE_BLANKS and isinstance(blank.value, ast.Constant | ast.JoinedStr))
    ]
    assert poured == ["Cause.UNKNOWN"]


def test_every_complaint_of_a_check_has_its_sentence():
    complaints = {
        where: "".join(part.value if isinstance(part, ast.Constant) else "2" for part in parts)
        for where, function, call in calls("crypto", "p2p")
        if re.search(r"\b(Invalid|Unproven|Malformed)$", function) and not re.match(r"p2p.(net|rooms)", where)
        if isinstance(text := call.args[0], ast.Constant | ast.JoinedStr)
        for parts in [getattr(text, "values", [text])]
    }
    assert len(complaints) > 30
    assert [where for where, text in complaints.items() if flaw_in(ValueError(text)) == Flaw.SHAPE()] == []


def test_a_phrase_that_counts_has_a_plural():
    counting = re.compile(
        r"\{(count|most|least|limit|length|high|mp|moves|rolls|bars)\} (more )?\w+( point)?s\b"
    )
    found = [phrase for phrase in phrases() if counting.search(phrase.value)]
    assert len(found) > 15
    assert [phrase for phrase in found if not isinstance(phrase.value, Plural)] == []
    for forms in (phrase.value for phrase in phrases() if isinstance(phrase.value, Plural)):
        assert forms.one and f"{{{forms.blank}}}" in forms


def cause_of(attempt, *arguments):
    with pytest.raises(Refusal) as refusal:
        attempt(*arguments)
    return refusal.value.reason.values["cause"].code


def test_files_and_databases_fail_with_a_known_cause(tmp_path):
    (text := tmp_path / "text").write_text("no database " * 100)
    assert cause_of(read_start, tmp_path / "none", 1) is Cause.MISSING
    assert cause_of(write_whole, text / "below", b"") in (Cause.NOT_A_FOLDER, Cause.MISSING)
    assert cause_of(Store, text) is Cause.NO_DATABASE
    assert cause_of(Store, tmp_path / "none" / "db") is Cause.CANNOT_OPEN


async def test_ports_fail_with_a_known_cause():
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        assert cause_of(listen, "127.0.0.1", port) is Cause.PORT_TAKEN
    with pytest.raises(Refusal) as refusal:
        await race([Address("127.0.0.1", port)], None, "127.0.0.1")
    assert refusal.value.reason.values["cause"] == Cause.REFUSED()


def test_only_an_unknown_cause_is_quoted():
    assert explain(TimeoutError()) == Cause.SILENT()
    assert explain(socket.gaierror(errno.ENOENT, "Try again")) == Cause.UNKNOWN(detail="Try again")
    assert word(explain(OSError("odd"))).endswith("(Technical detail: odd)")


def test_damage_and_fouls_in_real_records_are_told_in_phrases_alone():
    def texts(value):
        parts = value.values.values() if isinstance(value, Message) else ()
        return [value] if isinstance(value, str) else [text for part in parts for text in texts(part)]

    spoiled = [path for path in RECORDS if re.match("brothers-(cheat|damaged)", path.name)]
    assert len(spoiled) > 5
    for report in map(verify_file, spoiled):
        assert texts(report.problem or report.table.cheats[0].reason) == []
