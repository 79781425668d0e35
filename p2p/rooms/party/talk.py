"""A party's chat, which runs on from game to game."""

from collections import deque
from dataclasses import dataclass, replace

from crypto.signing import Identity
from p2p import limits, wire
from p2p.messages import Said
from p2p.party_messages import Roll
from p2p.rooms.chat import ChatLine, Chatter
from p2p.rooms.party.roll import entrants
from p2p.updates import Chat

__all__ = ["Talk"]


@dataclass(frozen=True, slots=True)
class _Members:
    """Any machine of the party may relay a line."""

    roll: Roll

    def peer_of(self, key: bytes) -> int | None:
        return next((place for place, member in enumerate(self.roll.members) if member.key == key), None)

    def peer_name(self, peer: int) -> str:
        return self.roll.members[peer].said.name


class Talk:
    def __init__(self, identity: Identity, party: bytes) -> None:
        self._chatter = Chatter(identity, party)
        self.recent = deque[Said](maxlen=limits.CHAT_RETOLD)
        """For those who come late, or have slept."""

    def say(self, name: str, text: str, roll: Roll) -> tuple[Said, Chat]:
        said, chat = self._chatter.say(name, text, _Members(roll))
        return said, self._keep(said, chat, roll)

    def hear(self, sender: bytes, said: Said, roll: Roll) -> Chat | None:
        chat = self._chatter.hear(sender, said, _Members(roll))
        return self._keep(said, chat, roll) if chat else None

    def _keep(self, said: Said, chat: Chat, roll: Roll) -> Chat:
        """A machine speaks for its own people, and for nobody else."""
        self.recent.append(said)
        line = wire.decode(said.signed.payload, ChatLine)
        people = [one for one in entrants(roll) if one.member.key == line.author and not one.said.bot]
        chat = replace(chat, peer=None, author=line.author)
        if not people:
            return replace(chat, seated=False)
        speaker = next((one for one in people if one.said.name == line.name), people[0])
        return replace(chat, name=speaker.said.name, person=speaker.id, badge=speaker.badge)
