"""Chat: signed and relayed, but no part of the log."""

import os
import time
from typing import Protocol

from crypto import signing
from p2p import limits, wire
from p2p.core.statements import sign
from p2p.messages import Said
from p2p.rates import Buckets
from p2p.recent import Recent
from p2p.text import check_text, tidy
from p2p.updates import Chat
from p2p.wire import Bytes16, Bytes32, Tagged
from rules.phrases import Phrase, Refusal

_REMEMBERED_LINES = 1024


class BadChat(Phrase):
    TOO_FAST = "You are chatting too fast. Take a breath."


class ChatLine(Tagged, frozen=True, tag="curtains/chat"):
    room: Bytes16
    author: Bytes32
    nonce: Bytes16
    name: str
    """Counts for a spectator only. A seated author goes by its name in the charter."""
    text: str


class Speakers(Protocol):
    """The machines that speak under a known name, such as a charter's."""

    def peer_of(self, key: bytes) -> int | None: ...

    def peer_name(self, peer: int) -> str: ...


class Chatter:
    def __init__(self, identity: signing.Identity, room: bytes) -> None:
        self._identity = identity
        self._room = room
        self._seen = Recent[bytes, None](_REMEMBERED_LINES)
        self._allowances = Buckets(limits.CHAT_RATE)

    def say(self, name: str, text: str, charter: Speakers) -> tuple[Said, Chat]:
        line = ChatLine(
            self._room, self._identity.key, os.urandom(16), name, tidy(text, limits.CHAT_CHARACTERS)
        )
        said = Said(sign(self._identity, line))
        if (chat := self._admit(said, line, charter)) is None:
            raise Refusal(BadChat.TOO_FAST())
        return said, chat

    def hear(self, sender: bytes, said: Said, charter: Speakers) -> Chat | None:
        """The line, if it is new, sound and within its author's rate. Only seated machines may relay."""
        signed = said.signed
        try:
            line = wire.decode(signed.payload, ChatLine)
            check_text(line.name, limits.NAME_CHARACTERS)
            check_text(line.text, limits.CHAT_CHARACTERS)
        except (wire.Malformed, Refusal):
            return None
        if signed.payload in self._seen or line.room != self._room:
            return None
        if sender != line.author and charter.peer_of(sender) is None:
            return None
        sound = signing.verify(line.author, signed.payload, signed.signature)
        return self._admit(said, line, charter) if sound else None

    def _admit(self, said: Said, line: ChatLine, charter: Speakers) -> Chat | None:
        peer = charter.peer_of(line.author)
        # Spectators share one allowance, as keys cost nothing.
        if not self._allowances[None if peer is None else line.author].take(time.monotonic()):
            return None
        self._seen[said.signed.payload] = None
        name = line.name if peer is None else charter.peer_name(peer)
        return Chat(
            name, line.text, seated=peer is not None, mine=line.author == self._identity.key, peer=peer
        )


Line = ChatLine  # As released.
