"""Plays a game under the plain dealer, and reports on it as the client would on a real table."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias
from uuid import uuid4

from bots.bot import Bot, Level
from p2p import wire
from p2p.charter import Charter, Peer, SeatPlan, Terms
from p2p.intents import Close, GiveUp, Intent, Leave, Play
from p2p.updates import Checked, Closed, Frame, Table, Trouble, Update, Verdict
from rules.game import Card, Move, Seat, Slot
from rules.phrases import Refusal
from rules.plain_dealer import PlainDealer
from rules.play import forced_move

__all__ = ["PracticeTable"]

_Think: TypeAlias = Callable[[Callable[[], Move], Callable[[Move], None]], None]
"""Has the first function called, perhaps on another thread, and the second with its result."""


class PracticeTable:
    """Nothing is signed, stored or sent. A frame holds a move and all the chance that follows it."""

    def __init__(
        self,
        title: str,
        dealer: PlainDealer[Any],
        names: Sequence[str],
        bots: Mapping[Seat, Bot],
        listener: Callable[[Update], None],
        think: _Think,
    ) -> None:
        """People play the seats that have no bot."""
        self._bots = bots
        self._in_background = think
        self._id = uuid4().bytes
        self._dealer = dealer
        self._tell = listener
        self._chance = Random(title)
        self._frames: list[Frame] = []
        self._moves: dict[Seat, Move] = {}
        self._people = tuple(seat for seat in range(len(names)) if seat not in bots)
        self._dealt: dict[Seat, dict[Slot, Card]] = {seat: {} for seat in self._people}
        game = self._dealer.game
        self._charter = Charter(
            wire.PROTOCOL,
            game.version,
            bytes(16),
            Terms(title, game.code),
            (Peer(bytes(32), bytes(16)),),
            tuple(
                SeatPlan(name, 0, Level.CASUAL if seat in bots else None) for seat, name in enumerate(names)
            ),
        )
        self._step()

    def submit(self, intent: Intent) -> None:
        match intent:
            case Play(seat, step, move) if step == self._frames[-1].step:
                self._answer(seat, move)
            case Close() | Leave() | GiveUp():
                self._tell(Closed())
                self.stop()

    def stop(self) -> None:
        self._tell = lambda _: None  # A bot may still be thinking.

    def _step(self) -> None:
        dealer, step = self._dealer, len(self._frames)
        self._frames.append(
            Frame(step, step.to_bytes(4), dealer.state, tuple(dealer.events), Checked.MOVE, ())
        )
        dealer.events.clear()
        forced = {seat: forced_move(dealer.game, dealer.view(seat)) for seat in dealer.deciding}
        self._report(tuple(seat for seat, move in forced.items() if not move))
        for seat, move in forced.items():
            if move or seat in self._bots:
                self._think(seat, move)

    def _think(self, seat: Seat, forced: Move | None) -> None:
        view = self._dealer.view(seat)
        self._in_background(
            lambda: forced or self._bots[seat](view, self._chance),
            lambda move: self._answer(seat, move),
        )

    def _answer(self, seat: Seat, move: Move) -> None:
        self._moves[seat] = move
        if len(self._moves) < len(self._dealer.deciding):
            return
        moves, self._moves = self._moves, {}
        try:
            self._dealer.play(moves)
        except Refusal as refusal:
            self._tell(Trouble(refusal.reason, seat=seat))
        else:
            self._step()

    def _report(self, deciding: tuple[Seat, ...]) -> None:
        faces, over = dict(self._dealer.faces), not self._dealer.deciding
        self._dealt = {seat: {**held, **self._dealer.view(seat).faces} for seat, held in self._dealt.items()}
        self._tell(
            Table(
                self._charter,
                id=self._id,
                me=0,
                frames=tuple(self._frames),
                verdict=Verdict.FAIR if over else Verdict.UNFINISHED,
                hosts=(0,) * len(self._charter.seats),
                opened=faces if over else {},
                keys_awaited=frozenset(),
                dropped=(),
                cheats=(),
                mine=self._people,
                faces=self._dealt,
                to_move=tuple(seat for seat in deciding if seat in self._people),
            )
        )
