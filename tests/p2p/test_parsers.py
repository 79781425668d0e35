from pathlib import Path

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from p2p import wire
from p2p.core.messages import Status
from p2p.messages import LinkMessage, SeatWish, Wish
from p2p.net.addresses import is_nearby, resolve
from p2p.net.discovery import read_announcement
from p2p.net.link import take_frame
from p2p.text import printable, tell_apart, tidy
from rules.phrases import Refusal
from tests.p2p import parsers

RECORD = (Path(__file__).parents[1] / "fixtures" / "brothers.curtains").read_bytes()
MESSAGES = [
    Wish(bytes(16), "Zoë", (SeatWish("李雷"),)),
    Status(bytes(32), frozenset(), frozenset([1]), frozenset(), (None, 5)),
]
values = st.recursive(
    st.none() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text(max_size=8) | st.binary(max_size=33),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=10,
)


@st.composite
def mutated(draw, originals):
    data = draw(st.sampled_from(originals))
    at = draw(st.integers(0, len(data) - 1))
    return data[:at] + draw(st.binary(max_size=4)) + data[at + draw(st.integers(0, 4)) :]


@given(st.binary(max_size=60) | mutated([wire.encode(message) for message in MESSAGES]))
def test_any_bytes_are_a_message_or_are_refused(data):
    parsers.frame(data)


@given(
    st.sampled_from(["item", "status", "want", "steps", "wish", "plan", "hello"]),
    st.lists(values, max_size=5),
)
def test_any_msgpack_under_a_known_tag_is_a_message_or_is_refused(tag, fields):
    parsers.frame(msgpack.packb([tag, *fields]))


@given(st.lists(st.binary(max_size=20), max_size=5), st.integers(1, 9))
def test_frames_come_out_whole_however_the_stream_is_cut(frames, size):
    stream, buffer, taken = b"".join(len(one).to_bytes(4) + one for one in frames), bytearray(), []
    for start in range(0, len(stream), size):
        buffer += stream[start : start + size]
        while (frame := take_frame(buffer, 20)) is not None:
            taken.append(frame)
    assert (taken, buffer) == (frames, b"")


@pytest.mark.parametrize(
    "data", [b"\x91" * 5000 + b"\0", b"\xd4\x01\x00", b"\xdd\xff\xff\xff\xff", b"\x81\x01\x01"]
)
def test_deep_nesting_extensions_huge_arrays_and_maps_are_refused(data):
    with pytest.raises(wire.Malformed):
        wire.decode(data, LinkMessage)


@given(st.binary(max_size=90) | mutated([b"127.0.0.1|\x44key=" + b"ab" * 32]))
def test_any_txt_record_is_an_announcement_or_is_ignored(data):
    parsers.announcement(data)


def test_an_announcement_needs_a_key_a_port_and_a_nearby_address():
    txt = {b"key": b"ab" * 32}
    assert str(read_announcement(txt, ["8.8.8.8", "192.168.1.5"], 7, None).addresses[0]) == "192.168.1.5:7"
    assert read_announcement(txt, ["8.8.8.8"], 7, None) is None
    assert read_announcement(txt, ["192.168.1.5"], 0, None) is None
    assert read_announcement({b"key": None}, ["192.168.1.5"], 7, None) is None


@given(st.binary(max_size=60) | mutated([RECORD]) | mutated([RECORD[:600]]))
def test_any_file_gets_a_verdict(data):
    parsers.record(data)


@pytest.mark.parametrize(
    "host", ["8.8.8.8", "224.0.0.251", "0.0.0.0", "255.255.255.255", "example.org", "::1"]
)
def test_hearsay_sends_us_to_no_public_or_odd_address(host):
    assert not is_nearby(host, None)


def test_a_machine_kept_to_loopback_follows_no_hearsay_elsewhere():
    assert not is_nearby("192.168.1.5", "127.0.0.1")


@pytest.mark.parametrize("typed", ["", ":5", "127.0.0.1:", "127.0.0.1:0", "127.0.0.1:70000", "127.0.0.1:²"])
async def test_a_mistyped_address_is_explained(typed):
    with pytest.raises(Refusal, match="is not an address"):
        await resolve(typed)


@pytest.mark.parametrize("name", ["Zoë", "李雷", "O'Neil", "👩‍🚀", "<b>Kim</b><img src=x>", "{0}", "علي"])
def test_real_names_are_kept_as_typed(name):
    assert tidy(f" {name}\t") == name


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_can_be_made_safe_for_a_terminal(text):
    shown = printable(text)
    assert shown.encode().decode() == shown
    assert len(shown.splitlines()) <= 1
    assert not set(shown) & set("\x1b\x07\x08\x9b\u202e")


@given(st.lists(st.sampled_from(["Kim", "Kim (2)", "Kim (3)", "Zoë"]), max_size=6))
def test_no_two_seats_are_shown_alike(names):
    assert len(set(tell_apart(names))) == len(names)
