"""The table core: one machine's side of a game, with no I/O and no clock of its own.

Tell it what happened and what time it is, then carry out the `Effects` that `advance` returns, rows first.
A player, a spectator and a resumed game all run this; `verify` runs the same ledger.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import takewhile

from crypto.group import encode_scalars
from p2p import limits, wire
from p2p.charter import SignedCharter
from p2p.core.gossip import Effects, Gossip, Row
from p2p.core.ledger import Ledger
from p2p.core.messages import TableMessage
from p2p.core.presence import AWAY_SECONDS
from p2p.core.referee import judge_entry
from p2p.core.secrets import PeerSecrets
from p2p.core.shown import ShownLog
from p2p.core.statements import (
    Closure,
    Countersignature,
    Entry,
    FinalKey,
    HeadNotice,
    Notice,
    Signed,
    Statement,
    TimerWish,
    sign,
)
from p2p.core.tasks.moves import MakeMoves
from p2p.core.view import Absence, Person, Table, Verdict
from p2p.core.waiting import Waiting
from p2p.text import check_text
from rules.game import Card, Move, Resign, Seat, Slot, View
from rules.phrases import Refusal
from rules.play import BadMove, check_claims, judge

HEARTBEAT_SECONDS = 1.0


class TableCore:
    def __init__(
        self,
        founding: SignedCharter,
        player: PeerSecrets | None,
        now: float,
        rows: Iterable[Row] = (),
        vouched: Mapping[Signed, Statement] | None = None,
    ) -> None:
        """Without a player, the core only watches. Raises `Unproven` if a stored row is damaged."""
        self.ledger = Ledger(founding)
        self.shown = ShownLog(self.ledger)
        self.me = player.peer if player else None
        self.drop_after: float | None = None
        """Vote to drop any peer that has been silent for this many seconds."""
        self.drop_stalled: float | None = None
        """Vote to drop any peer that is heard, but has kept the table waiting for this many seconds."""
        self._player = player
        self._log, self._ballot = self.ledger.log, self.ledger.ballot
        self._keys = {peer.key for peer in self._log.charter.peers}
        self._gossip = Gossip(self.ledger, self.me, now)
        self.waiting = Waiting(self.ledger, self._gossip.presence, self.me, now)
        self._now = now
        self._moves: dict[Seat, Move] = {}
        self._timed: set[Seat] = set()
        self._stood_in: set[Seat] = set()
        self.players: dict[Seat, Person] = {}
        """Whom the record is to name for this peer's seats, from their next moves on."""
        self._moves_for: object = None
        self._faces: Mapping[Seat, Mapping[Slot, Card]] = {}
        self.resigning: set[Seat] = set()
        self._unwanted: frozenset[int] = frozenset()
        self._resumed = self._was_out = False
        self.deadline = now + HEARTBEAT_SECONDS
        """When `advance` must be called at the latest."""
        self._log.vouched = vouched or {}
        for row in rows:
            self._resumed = True
            self._gossip.restore(row)
            self._show()
        self._log.vouched = {}

    @property
    def story(self) -> ShownLog:
        """As released."""
        return self.shown

    def learn(self, rows: Iterable[Row]) -> None:
        """Take what a record of this table holds."""
        for row in rows:
            self._gossip.learn(row)

    def link(self, key: bytes, now: float) -> None:
        self._gossip.link(key, now)

    def unlink(self, key: bytes, now: float) -> None:
        self._gossip.unlink(key, now)

    def receive(self, sender: bytes, message: TableMessage, now: float) -> None:
        if sender in self._keys:
            self.waiting.hear(now)
        self._gossip.receive(sender, message, now)

    def play(
        self, seat: Seat, state: object, move: Move, *, timed: bool = False, stood_in: bool = False
    ) -> None:
        """Make a seat's move for the state that it saw, or raise `Refusal`. The record keeps both marks."""
        position = self.shown.last.position
        if state is not position.state or seat not in self.to_move():
            raise Refusal(BadMove.NOT_YOUR_TURN())
        check_claims(judge(position.game, state, seat, move), self.view(seat))
        self._moves[seat] = move
        self._timed = self._timed | {seat} if timed else self._timed - {seat}
        self._stood_in = self._stood_in | {seat} if stood_in else self._stood_in - {seat}

    def lend(self, seat: Seat, person: Person) -> None:
        """From its next move on, the record says that this person plays one of this peer's seats."""
        check_text(person.name, limits.NAME_CHARACTERS)
        self.players[seat] = person

    def wish_for_timer(self, seconds: int) -> None:
        """It holds once every active peer wishes the same. Protocol 1 keeps the charter's."""
        if self._is_playing() and self._log.charter.protocol > 1:
            assert self.me is not None
            last = self.ledger.timer_wishes.get(self.me)
            seconds = max(0, min(seconds, limits.TURN_TIMER_SECONDS))
            self._publish(TimerWish(self._log.table, self.me, last[1].serial + 1 if last else 0, seconds))

    def give_up(self, seat: Seat) -> None:
        self.resigning.add(seat)

    def play_on_without(self, peers: frozenset[int]) -> None:
        self._unwanted = peers

    def leave(self, *, closing: bool = False) -> None:
        """For good. If too few are here to go on, or with `closing`, the table is closed instead.

        A notice would hand the game to whoever has vanished, should it return. Protocol 1 has nothing else.
        """
        if not self._is_playing() or self.shown.verdict is not Verdict.UNFINISHED:
            return
        if self._log.best.is_final:
            return  # Not shown yet. It may rank below a head that this peer has signed on.
        assert self.me is not None
        table, me, position = self._log.table, self.me, self._log.best.position
        if position.charter.protocol == 1:
            self._publish(Notice(table, me, position.round))
        elif closing or self._log.is_behind(me) or not self.waiting.could_go_on_without_me(self._now):
            self._publish(Closure(table, me, position.head, position.step, self.waiting.lacking(self._now)))
        else:
            round = max(position.round, self._ballot.round_of(me))
            self._publish(HeadNotice(table, me, round, position.head, *position.rank))

    def advance(self, now: float) -> Effects:
        """Sign whatever this peer owes and can, and hand over all that is to be stored and sent."""
        beating, self._now = now >= self.deadline, now
        if beating and self.me is not None:
            self._ballot.allow_stride(self.me)
        while True:
            self._gossip.digest()
            self._show()
            self.waiting.update(now)
            if not (self._countersign() or self._vote(now) or self._enter() or self._publish_key()):
                break
        if beating:
            self.deadline = now + HEARTBEAT_SECONDS
            self._gossip.ask_for_histories(now)
        if beating or (self._gossip.effects.rows and self.shown.verdict is not Verdict.UNFINISHED):
            self._gossip.beat(now)
        effects, self._gossip.effects = self._gossip.effects, Effects()
        if effects.rows and not self._was_out and self.is_out:
            self._was_out = effects.durable = True  # Or a crash could take back what the player is told now.
        return effects

    @property
    def is_out(self) -> bool:
        """Whether this peer has left, has closed the table, or has been dropped for good."""
        has_gone = self.me in self._ballot.notices or self.me in self.ledger.closures
        return has_gone or (self._is_dropped() and not self._may_be_kept())

    @property
    def caught_up(self) -> bool:
        """Whether this machine has got as far as some peer, since it began to listen."""
        return self._gossip.caught_up

    def unheard(self, now: float) -> frozenset[int]:
        """The other peers of which there has been no sign at all, since this machine began to listen."""
        silences = enumerate(self._gossip.presence.silences(now))
        return frozenset(peer for peer, silence in silences if silence is None and peer != self.me)

    def deciding(self) -> tuple[Seat, ...]:
        """Everyone's seats whose moves the open step is made of."""
        task = self.shown.last.task
        return task.decide.seats if isinstance(task, MakeMoves) else ()

    def awaited(self) -> tuple[Seat, ...]:
        """Those of them that have a choice, and whose machines have yet to send it."""
        node = self.shown.last
        if not isinstance(node.task, MakeMoves) or node.task.decide.automatic:
            return ()
        return tuple(seat for seat in node.task.decide.seats if node.position.hosts[seat] not in node.entries)

    def to_move(self) -> tuple[Seat, ...]:
        """This peer's seats whose moves are awaited."""
        task = self._log.best.task
        if not (self._owes_entry() and isinstance(task, MakeMoves)) or task.decide.automatic:
            return ()
        assert self.me is not None
        return tuple(seat for seat in task.seats_of(self.me) if seat not in self._moves)

    def view(self, seat: Seat) -> View[object]:
        assert self._player
        return self._player.view(self.shown.last.position, seat)

    def faces(self, seat: Seat) -> Mapping[Slot, Card]:
        """Every card that one of this peer's seats has been dealt here."""
        return self._faces.get(seat, {})

    def table(self, people: tuple[Seat, ...], now: float) -> Table:
        """What this machine shows, given which of its seats people play."""
        table = self.shown.table()
        places = table.charter.game.places(self.shown.last.position.state)
        return replace(
            table,
            me=self.me,
            absence=self.waiting.absence(now) if table.verdict is Verdict.UNFINISHED else Absence(),
            mine=people,
            faces={seat: self.faces(seat) for seat in people},
            to_move=tuple(seat for seat in self.to_move() if seat in people),
            resigning=tuple(seat for seat in sorted(self.resigning) if places[seat] is None),
        )

    def is_needed(self, now: float) -> bool:
        """After the end: whether another machine may still lack something, or have a key to give."""
        position = self.shown.last.position
        awaited = position.cards.keys.keys() - self.ledger.final_keys.keys()
        awaited -= self._log.evidence.keys() | self.waiting.departed()
        present = (peer for peer in awaited if peer in position.active or peer not in self.away(now))
        expecting = self.shown.verdict is Verdict.FAIR and any(
            not position.is_dropped(peer) for peer in present
        )
        return expecting or self._gossip.someone_lags()

    def away(self, now: float) -> frozenset[int]:
        return self._gossip.presence.away(now)

    def _is_playing(self) -> bool:
        best = self._log.best
        return self.me in best.position.active and not self.is_out and not self._log.cheats(best)

    def _is_dropped(self) -> bool:
        return self.me is not None and self._log.best.position.is_dropped(self.me)

    def _may_be_kept(self) -> bool:
        """Whether a vote that this dropped peer signed can still win, as when the drop was withdrawn late.

        None can once all who stayed have signed fresh seals, or their final keys.
        """
        assert self.me is not None
        me, best = self.me, self._log.best
        if best.is_final or self._ballot.round_of(me) < best.position.round:
            return False
        since = takewhile(lambda node: node.position.is_dropped(me), best.history())
        if any(node.position.dice for node in since):
            return False
        awaited = best.position.cards.keys.keys() - self.ledger.final_keys.keys()
        return not (best.position.over and awaited.isdisjoint(best.position.active))

    def _is_settled(self) -> bool:
        best = self._log.best
        return self.me is None or best.is_final or self._ballot.is_settled(self.me, best.position)

    def _owes_entry(self) -> bool:
        best = self._log.best
        if self.me not in best.owing or not self._is_playing() or not self._is_settled():
            return False
        if self._log.evidence and not self._log.evidence.keys().isdisjoint(best.position.active):
            return False  # A finished cheat may have forked the log. The vote that drops it picks the branch.
        # A profile restored from a backup may have forgotten an entry, so a resumed peer asks around first.
        if self._gossip.caught_up or not self._resumed:
            return True
        return set(best.position.active) - self.waiting.departed() == {self.me}  # Nobody is left to ask.

    def _show(self) -> None:
        is_unsure = (self._is_playing() and not self._is_settled()) or (
            self._is_dropped() and not self.is_out
        )
        # An older head must not be shown as spoiled, when the best log has dropped the cheat since.
        if is_unsure and not self._log.cheats(self.shown.last):
            return
        for node in self.shown.follow(self._log.best):
            position = node.position
            if self._player and node.parent and position.cards is not node.parent.position.cards:
                self._faces = {
                    seat: {**self._faces.get(seat, {}), **self._player.faces(position, seat)}
                    for seat, host in enumerate(position.hosts)
                    if host == self.me or seat in self._faces
                }
        # A vote that keeps everyone leaves the very same state, and with it the moves made for it.
        if (state := self.shown.last.position.state) is not self._moves_for:
            self._moves, self._moves_for = {}, state

    def _vote(self, now: float) -> bool:
        if not self._is_playing() or self._log.best.is_final:
            return False
        assert self.me is not None
        vote = self._ballot.next_vote(self.me, self._log.best.position, self._unwanted_now(now))
        if vote is None or self._log.is_behind(self.me):
            return False
        self._publish(vote)
        return True

    def _unwanted_now(self, now: float) -> frozenset[int]:
        waiting, away = self.waiting, self.away(now)
        if self._unwanted:
            self._unwanted &= away | waiting.overdue(now) | waiting.departed()
        # Those who have said that they are gone are given time, as they may have been a step ahead.
        unwanted = self._unwanted | (waiting.departed() & away) | (self._log.evidence.keys() - {self.me})
        if self._log.best.task is None:
            unwanted |= away  # Nobody can lose anything now, and a pending vote must be settled.
        elif self.drop_after is not None:
            unwanted |= waiting.silent(now, self.drop_after)
        if self.drop_stalled is not None:
            unwanted |= waiting.to_drop_for_stalling(now, max(self.drop_stalled, AWAY_SECONDS), unwanted)
        return unwanted

    def _countersign(self) -> bool:
        best = self._log.best
        if best.task or self.me not in best.awaited or not self._is_playing() or not self._is_settled():
            return False
        assert self.me is not None
        self._publish(Countersignature(self._log.table, self.me, best.position.head))
        return True

    def _enter(self) -> bool:
        node = self._log.best
        if not self._owes_entry():
            return False
        assert self._player and node.task
        for seat in self.resigning.intersection(self.to_move()):
            self._moves[seat] = (Resign(),)
            self._timed, self._stood_in = self._timed - {seat}, self._stood_in - {seat}
        body = node.task.write(self._player, self._moves)
        if body is None:
            return False
        if isinstance(node.task, MakeMoves):
            timed, stood_in = self._timed & self._moves.keys(), self._stood_in & self._moves.keys()
            body = node.task.noted(self._player.peer, body, timed, self.players, stood_in)
        position = node.position
        entry = Entry(position.table, self._player.peer, position.step + 1, position.head, wire.encode(body))
        # Judged before it is signed: a bug of ours must stop this machine, not make it a cheat.
        value = judge_entry(node.task, entry)
        signed = sign(self._player.identity, entry)
        self._gossip.publish(signed)
        self._log.add_judged_entry(signed, entry, value)
        if isinstance(node.task, MakeMoves) and self._log.best is not node:
            self._moves = {}
        return True

    def _publish_key(self) -> bool:
        """Even in a game without cards, as it tells the others that this peer has seen the end."""
        player, position = self._player, self._log.best.position
        if not (player and self._is_settled() and self.shown.verdict is Verdict.FAIR):
            return False
        if self.is_out or self._is_dropped():
            return False
        if player.peer in self.ledger.final_keys or player.peer not in position.cards.keys:
            return False
        self._publish(FinalKey(position.table, player.peer, encode_scalars([player.card_key.secret])))
        return True

    def _publish(self, statement: Statement) -> None:
        assert self._player
        signed = sign(self._player.identity, statement)
        self.ledger.add(signed, statement)
        self._gossip.publish(signed)
