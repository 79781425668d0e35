"""Reading what a person typed or pasted for a table: a name, addresses or an invitation."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address

from p2p import limits
from p2p.admission import TurnedAway
from p2p.messages import Address
from p2p.net.addresses import DEFAULT_PORT
from p2p.net.invitation import find_invitation
from p2p.text import printable
from p2p.updates import Listing
from rules.phrases import Message, Phrase, Refusal

__all__ = [
    "PASTED_CHARACTERS",
    "BadDestination",
    "Destination",
    "named",
    "read_addresses",
    "read_destination",
]

PASTED_CHARACTERS = 2000

_QUOTES = "'\"`\u00b4\u02b9\u02bc\u2018\u2019\u201a\u201b\u201c\u201d\u201e\u2032\u2039\u203a«»「」"
_DECORATION = " .,;!?*_~()<>" + _QUOTES
_SPELLINGS = str.maketrans("\u3002\u3001\u2010\u2013\u2014\u2212", ".,----", "\ufe0e\ufe0f")
_QUOTED = re.compile("“(.+)”")
_SCHEME = re.compile(r"\b[a-z]{2,12}://", re.IGNORECASE)
_HOST = r"[^\W_][\w-]{0,62}(?:\.[\w-]{1,63})*"
_PORT = r"(?:\s*:\s*(?=\d)|:(?=[\w-])|,?\s+(?:port\s*)?(?=\d+(?!\d|[.,:/]\d))|\.(?=\d))(?P<port>-?[^\W_]+)"
_ADDRESS = re.compile(
    rf"""(?<![^\W_])(?:
        \[\s*(?P<bracketed>[0-9a-f.]*:[0-9a-f.]*:[0-9a-f:.]*(?:%[\w.-]+)?)\s*\]
      | (?P<long>(?:[0-9a-f]{{0,4}}:){{2,7}}(?:\d+(?:\.\d+){{3}}|[0-9a-f]{{1,4}})(?:%[\w-]+)?)(?![\w:])
      | (?P<short>\d+(?:\ ?\.\ ?\d+){{3}}|\d+(?:,\d+){{3}})(?P<adapter>%[\w-]+)?(?![^\W_])
      | (?P<host>localhost\b(?![.-]\w)|{_HOST}\.[a-z]{{2,63}}(?=:\d))
    )(?:{_PORT})?""",
    re.IGNORECASE | re.VERBOSE,
)
_ONE_HOST = re.compile(rf"(?P<host>{_HOST})\.?(?::(?P<port>\d+))?")


class BadDestination(Phrase):
    EMPTY = "Give an invitation, a table’s name or an address."
    UNREADABLE = "That holds no invitation and no address, and is too long for a table’s name."
    NONE_OPEN = "No table called “{name}” was found, nor any other. Try its invitation or its address."
    NOT_AMONG = "No table called “{name}” was found. These were: {names}."
    SEVERAL = "Several tables are called “{name}”. Give the address of one: {addresses}."


@dataclass(frozen=True, slots=True)
class Destination:
    """A text may be read in two ways, as `kims-laptop` can. A table of that name then comes first."""

    name: str = ""
    addresses: tuple[str, ...] = ()
    """Each as `HOST:PORT`, where the host may be a name."""
    key: bytes | None = None
    """From an invitation: only its holder will do."""
    is_guess: bool = False
    """Whether the address is only the name, taken for a machine's."""
    problem: Message | None = None
    """What is wrong with the text as an address, to be said if no table has it for a name."""


def read_destination(typed: str) -> Destination:
    """Raises `Refusal` for what cannot lead to any table."""
    if len(typed) > PASTED_CHARACTERS:
        raise Refusal(BadDestination.UNREADABLE())
    text = _SCHEME.sub("", _plain(typed))
    if not text:
        raise Refusal(BadDestination.EMPTY())
    if invitation := find_invitation(typed):
        beside = dict.fromkeys(filter(None, (*_scan(text), *_hosts_with_ports(text))))
        return Destination("", (*beside, *map(str, invitation.addresses)), invitation.key)
    name, quoted = typed.strip(), _QUOTED.search(text)
    if len(text.strip(_DECORATION)) > limits.TABLE_NAME_CHARACTERS:
        name = ""
    # In the host's own sentence, the table's name is in quotes and may itself look like an address.
    found = list(_scan(_QUOTED.sub("", text))) or list(_scan(text))
    if addresses := tuple(dict.fromkeys(filter(None, found))):
        has_words = any(map(str.isalpha, _ADDRESS.sub("", text)))
        return Destination(name if has_words else "", addresses)
    bare = text.strip(_DECORATION + "[]/")
    if found and _ADDRESS.match(bare) and not re.fullmatch(r"\d+(:\d+)+", bare):
        raise _bad_address(typed)
    if re.fullmatch(r"[\d.:]*[.:][\d.:]*", bare):
        # Never looked up, as the system would take 10.77.3 for 10.77.0.3.
        return Destination(name, problem=_bad_address(typed).reason)
    if match := _ONE_HOST.fullmatch(bare):
        if (address := _spell(match["host"], match["port"])) is None:
            raise _bad_address(typed)
        if match["port"] or not name or _SCHEME.search(typed):
            return Destination("", (address,))
        return Destination(name, () if bare.isdigit() else (address,), is_guess=True)
    if not name and not quoted:
        raise Refusal(BadDestination.UNREADABLE())
    return Destination(name or (quoted[1] if quoted else ""))


def read_addresses(typed: str) -> tuple[str, ...]:
    """Where only a machine can be meant, and no table's name. Raises `Refusal` if there is none."""
    if not (addresses := read_destination(typed).addresses if _plain(typed) else ()):
        raise _bad_address(typed)
    return addresses


def named(name: str, tables: Iterable[Listing]) -> list[Listing]:
    """The tables that a name means: those spelled just so, or else those that read the same."""
    tables = list(tables)
    quoted = _QUOTED.search(name)
    return (
        [table for table in tables if table.name == unicodedata.normalize("NFC", name)]
        or [table for table in tables if _gist(table.name) == _gist(name)]
        or [table for table in tables if quoted and _gist(table.name) == _gist(quoted[1])]
    )


def _plain(text: str) -> str:
    """Without what keyboards and chat apps vary: widths, scripts of digits, spaces and invisible marks."""
    text = unicodedata.normalize("NFKC", text).translate(_SPELLINGS)
    visible = (str(unicodedata.decimal(one, one)) for one in text if unicodedata.category(one) != "Cf")
    return " ".join("".join(visible).split())


def _gist(name: str) -> str:
    unquoted = _plain("".join(one for one in name if one not in _QUOTES)).casefold()
    return unquoted.strip(_DECORATION + "[]") or _plain(name)


def _scan(text: str) -> Iterator[str | None]:
    """Every address in a text, and None for each that only looks like one."""
    for match in _ADDRESS.finditer(text):
        host = match["host"] or match["bracketed"] or match["long"]
        if match["short"]:  # Zeros in front are padding to people, and octal to the system.
            host = ".".join(str(int(part)) for part in re.split("[.,]", match["short"]))
        address = None
        with suppress(ValueError):
            if match["host"] or not ((ip := ip_address(host)).is_multicast or ip.is_unspecified):
                address = _spell(host + (match["adapter"] or ""), match["port"])
        yield address


def _hosts_with_ports(text: str) -> Iterator[str | None]:
    """Also those without a dot, which in a table's name would be ordinary words."""
    for word in text.split():
        match = _ONE_HOST.fullmatch(word.strip(_DECORATION))
        if match and match["port"] and match["host"][0].isalpha():
            yield _spell(match["host"], match["port"])


def _spell(host: str, port: str | None) -> str | None:
    port = port or str(DEFAULT_PORT)
    return str(Address(host, int(port))) if port.isdecimal() and 0 < int(port) < 65536 else None


def _bad_address(typed: str) -> Refusal:
    return Refusal(TurnedAway.BAD_ADDRESS(address=printable(typed.strip(), 60), port=DEFAULT_PORT))
