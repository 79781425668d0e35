"""All the signed things that a machine holds about a table, however they arrived."""

from collections.abc import Iterator

from crypto.group import times_g
from p2p.charter import SignedCharter
from p2p.core.ballot import Ballot
from p2p.core.log import Log, Node
from p2p.core.statements import (
    Closure,
    Countersignature,
    Entry,
    FinalKey,
    Notice,
    Signed,
    Statement,
    TimerWish,
    Unproven,
    Vote,
)


class Ledger:
    def __init__(self, founding: SignedCharter) -> None:
        self.log = Log(founding)
        self.ballot = Ballot(self.log.counts)
        self.closures: dict[int, tuple[Signed, Closure]] = {}
        self.timer_wishes: dict[int, tuple[Signed, TimerWish]] = {}
        self.final_keys: dict[int, tuple[Signed, int]] = {}

    def add(self, signed: Signed, statement: Statement) -> bool:
        """Take an authenticated statement; an entry must be on a known head. True if it was news."""
        match statement:
            case Entry():
                return self.log.add_entry(signed, statement)
            case Vote():
                is_news = self.ballot.add_vote(signed, statement, self.log.best.position)
                self.log.witness(signed, statement, stored=is_news)
                return is_news
            case Notice():
                self.log.witness(signed, statement)
                return self.ballot.add_notice(signed, statement, self.log.best.position)
            case Countersignature():
                return self.log.add_countersignature(signed, statement)
            case Closure(author=author):
                if not set(statement.waiting_for) <= set(range(len(self.log.charter.peers))):
                    raise Unproven("a close names a machine that is not at the table")
                if author in self.closures:
                    return False
                self.closures[author] = (signed, statement)
                return True
            case TimerWish(author=author):
                kept = self.timer_wishes.get(author)
                if kept and (statement.serial, signed.signature) <= (kept[1].serial, kept[0].signature):
                    return False
                self.timer_wishes[author] = (signed, statement)
                return True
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

    def timer(self, node: Node) -> int:
        """The turn timer in seconds, or 0: what all wish for, or else the charter's."""
        wishes = [self.timer_wishes.get(peer) for peer in node.position.active]
        seconds = {wish[1].seconds for wish in wishes if wish}
        return seconds.pop() if all(wishes) and len(seconds) == 1 else self.log.charter.terms.timer

    def closures_at(self, node: Node) -> list[tuple[Signed, Closure]]:
        """Those that still stand on a node's branch, as they arrived: any step can be claimed.

        A result outranks them all.
        """
        standing = (one for peer, one in self.closures.items() if peer in node.position.active)
        return [] if node.has_result else list(standing)

    def remarks(self, node: Node) -> Iterator[Signed]:
        """What a record holds beside the log that leads to a node."""
        yield from (signed for _, signed in sorted(node.countersigned.items()))
        yield from (signed for signed, _ in self.closures_at(node))
        yield from (self.timer_wishes[peer][0] for peer in sorted(self.timer_wishes))

    def loose(self) -> Iterator[Signed]:
        """Everything that still matters and is no completed step of the best log."""
        best = self.log.best
        yield from (signed for signed, _ in best.entries.values())
        yield from (cast.signed for cast in self.ballot.open_votes(best.position).values())
        yield from (signed for signed, _ in self.ballot.notices.values())
        yield from self.remarks(best)
        yield from (signed for signed, _ in self.final_keys.values())
        for evidence in self.log.exhibits(best):
            yield from evidence.entries
