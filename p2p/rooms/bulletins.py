"""Each machine's latest word on the seats that it hosts: signed, relayed, and repeated now and then."""

from crypto import signing
from p2p import limits, wire
from p2p.core.statements import Signed, sign
from p2p.core.table import TableCore
from p2p.rates import Buckets
from p2p.rooms.room import Machine
from p2p.seat_messages import Bulletin, News, Posted
from p2p.text import check_text
from rules.phrases import Refusal

__all__ = ["Bulletins"]

_NO_NEWS = News()
# A machine of the party may have come to this table only after its link was made, and missed them.
_REPEAT_SECONDS = 5.0


class Bulletins:
    def __init__(self, core: TableCore, machine: Machine) -> None:
        self._me, self._log = core.me, core.ledger.log
        self._machine = machine
        self.news: dict[int, News] = {}
        """By author. It is well formed, but says only what its author likes."""
        self._latest: dict[int, tuple[int, Signed]] = {}
        self._unsent: dict[int, bytes] = {}
        """The authors whose latest is still to be passed on, each with the link that brought it."""
        self._allowances = Buckets(limits.BULLETIN_RATE)
        self._repeat_at = 0.0

    def link(self, key: bytes) -> None:
        """An author is sent its own too. After a restart, that tells it which serial to outbid."""
        if self._me is not None:
            for _, signed in self._latest.values():
                self._machine.mesh.send(key, Posted(signed))

    def post(self, news: News) -> None:
        """Say this from now on. A machine that has never had anything to say sends nothing."""
        if self._me is not None and news != self.news.get(self._me, _NO_NEWS):
            serial = self._latest[self._me][0] + 1 if self._me in self._latest else 0
            bulletin = Bulletin(self._log.table, self._me, serial, news)
            self._keep(bulletin, sign(self._machine.identity, bulletin), b"")

    def hear(self, sender: bytes, signed: Signed) -> bool:
        """True if it was news."""
        charter = self._log.charter
        try:
            bulletin = wire.decode(signed.payload, Bulletin)
            self._check(bulletin)
        except (wire.Malformed, Refusal):
            return False
        kept = self._latest.get(bulletin.author)
        if kept and (bulletin.serial, signed.payload) <= (kept[0], kept[1].payload):
            return False
        if not signing.verify(charter.peers[bulletin.author].key, signed.payload, signed.signature):
            return False
        self._keep(bulletin, signed, sender)
        return True

    def pass_on(self, now: float) -> None:
        """Beyond an author's rate its latest waits, so a flood is thinned out and the last word arrives."""
        charter, mesh = self._log.charter, self._machine.mesh
        for author in [one for one in self._unsent if self._allowances[one].take(now)]:
            but = (self._unsent.pop(author), charter.peers[author].key)
            for key in mesh.linked:
                if key not in but:
                    mesh.send(key, Posted(self._latest[author][1]))
        if now >= self._repeat_at and charter.protocol > 1:
            self._repeat_at = now + _REPEAT_SECONDS
            for key in mesh.linked:
                self.link(key)

    def _keep(self, bulletin: Bulletin, signed: Signed, sender: bytes) -> None:
        self._latest[bulletin.author] = (bulletin.serial, signed)
        self.news[bulletin.author] = bulletin.news
        if self._me is not None and self._log.charter.protocol > 1:
            self._unsent[bulletin.author] = sender

    def _check(self, bulletin: Bulletin) -> None:
        charter, news = self._log.charter, bulletin.news
        spells = (news.pause, *(note.call for note in news.seats))
        seats = (*(note.seat for note in news.seats), *(spell.by for spell in spells if spell))
        if bulletin.table != self._log.table or bulletin.author >= len(charter.peers):
            raise wire.Malformed("a bulletin of another table")
        if any(seat >= len(charter.seats) for seat in seats):
            raise wire.Malformed("a seat that is not at the table")
        for note in news.seats:
            if note.borrower:
                check_text(note.borrower.name, limits.NAME_CHARACTERS)
