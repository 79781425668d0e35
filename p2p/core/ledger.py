"""All the signed things that a machine holds about a table, however they arrived."""

from collections.abc import Iterator

from crypto.group import times_g
from p2p.charter import Founding
from p2p.core.ballot import Ballot
from p2p.core.log import Log
from p2p.core.statements import Entry, FinalKey, Notice, Signed, Statement, Unproven, Vote


class Ledger:
    def __init__(self, founding: Founding) -> None:
        self.log = Log(founding)
        self.ballot = Ballot()
        self.final_keys: dict[int, tuple[Signed, int]] = {}

    def add(self, signed: Signed, statement: Statement) -> bool:
        """Take an authenticated statement; an entry must be on a known head. True if it was news."""
        match statement:
            case Entry():
                return self.log.add_entry(signed, statement)
            case Vote():
                return self.ballot.add_vote(signed, statement, self.log.best.position)
            case Notice():
                return self.ballot.add_notice(signed, statement, self.log.best.position)
            case FinalKey(author=author):
                if author in self.final_keys:
                    return False
                secret = int.from_bytes(statement.secret)
                if not self.key_fits(author, secret):
                    raise Unproven("a published key does not fit the game")
                self.final_keys[author] = (signed, secret)
                return True

    def key_fits(self, peer: int, secret: int) -> bool:
        """Whether a final key belongs on the best log. A vote can void the end at which it was published."""
        position = self.log.best.position
        return position.over and times_g(secret) == position.cards.keys.get(peer)

    def loose(self) -> Iterator[Signed]:
        """Everything that still matters and is no completed step of the best log."""
        best = self.log.best
        yield from (signed for signed, _ in best.entries.values())
        yield from (cast.signed for cast in self.ballot.open_votes(best.position).values())
        yield from (signed for signed, _ in self.ballot.notices.values())
        yield from (signed for signed, _ in self.final_keys.values())
        for evidence in self.log.cheats(best):
            yield from evidence.entries
