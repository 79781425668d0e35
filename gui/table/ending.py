"""What covers the board once a game has ended, fairly or with a cheat."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.icons import Icon
from gui.art.pieces import paint_seal
from gui.look import Look
from gui.services import Services
from gui.table.doubts import doubts
from gui.table.proof import follow
from gui.table.review import Teaser
from gui.widgets.basic import Button, Headline, Kind, Label, Line, Panel, Picture, badge, sign
from gui.widgets.layout import column, refill, row
from gui.widgets.sheet import Overlay
from p2p.updates import Table
from present.proof import follow_words, winners_cards
from present.review import has_review
from present.status import headline
from present.words import isolated, name_list, place_name, say, tr

_LOW = 480
"""Below this height, the doubter's buttons get no row of their own."""


def standings(table: Table) -> QWidget:
    """The seats that have a place, best first."""
    game, state = table.charter.game, table.frames[-1].state
    lines = []
    for place, seat in sorted((place, seat) for seat, place in enumerate(game.places(state)) if place):
        role, line = game.role(state, seat), Panel("raised")
        row(
            badge(table.charter.badges[seat], 26),
            Line(isolated(table.names[seat]), theme.LEAD, bold=True),
            (Line(say(role) if role else "", colour=theme.MIST), 1),
            Label(place_name(place), colour=theme.LAMP if place == 1 else theme.MIST, bold=True),
            on=line,
            gap=12,
            pad=11,
        )
        lines.append(line)
    whole = QWidget()
    column(None, *lines, None, on=whole, gap=6).setContentsMargins(70, 0, 70, 0)
    return whole


class Ending(Overlay):
    """Takes the focus itself: on Play again, a last Enter or Space meant for the game would sweep it away."""

    def __init__(
        self,
        over: QWidget,
        look: Look,
        buttons: Sequence[Button],
        proved: bool,
        services: Services | None = None,
    ) -> None:
        super().__init__(over)
        self._services = services
        self._look = look
        self._proved = proved
        self.open_review: Callable[[], object] | None = None
        """If set before `follow`, a game that has a review offers it."""
        self._drawn_for: object = None
        self._panel = Panel("sheet")
        self._content = column()
        column((self._content, 1), row(None, *buttons, None), on=self._panel, gap=12, pad=theme.PAD)
        column(self._panel, on=self)

    def follow(self, table: Table) -> None:
        facts = (table.cheats, dict(table.opened), table.keys_awaited)
        if facts != self._drawn_for:
            self._drawn_for = facts
            self.setAccessibleName(headline(table))
            self._panel.dress("bad" if table.cheats else "sheet")
            refill(self._content, [self._accusation(table) if table.cheats else self._result(table)])

    def _result(self, table: Table) -> QWidget:
        title = Headline(headline(table), 30)
        remark = tr("This machine checked every step. The game was fair.")
        if not self._proved:
            remark = tr("That was only practice.")
            if any(table.charter.game.places(table.frames[-1].state)[seat] == 1 for seat in table.mine):
                remark = tr("That was practice. You are ready for the real thing.")
        elif table.charter.particulars.origin:
            remark = tr("You played on alone, against bots. This result counts for nothing.")
        elif table.keys_awaited:
            names = name_list(table.charter.peer_name(peer) for peer in sorted(table.keys_awaited))
            remark = tr("The result stands. Some cards stay shut until we hear from {names}.").format(
                names=names
            )
        seal = Picture(lambda painter, rect: paint_seal(painter, rect, tr("CHECKED")), 72, 72)
        whole = QWidget()
        top, buttons = row((title, 1), gap=4), self._doubts(table) if self._proved else []
        words = column(top, Line(remark, colour=theme.MIST), gap=0)
        if self.height() < _LOW:
            for index, button in enumerate(buttons):
                button.abridge(index > 0)
                top.addWidget(button)
        elif buttons:
            words.addSpacing(4)
            words.addLayout(row(*buttons, None, gap=6))
        heading = row(4, (words, 1), seal)
        layout = column(heading, (self._look.ending(table) or standings(table), 1), on=whole)
        if self.open_review and self._proved and has_review(table.charter.game):
            layout.addWidget(Teaser(table, self.open_review))
        seal.setVisible(self._proved)
        return whole

    def _doubts(self, table: Table) -> list[Button]:
        """For whoever does not believe it."""
        cards, services = [topic.subject for topic in winners_cards(table)], self._services
        buttons = doubts(self, services, table, Kind.CHIP)
        if cards:
            label = follow_words(len(cards), of_winner=True)
            buttons.insert(
                0, Button(label, lambda: follow(self, services, table, cards), Kind.CHIP, Icon.EYE)
            )
        return buttons

    def _accusation(self, table: Table) -> QWidget:
        charges = [
            Label(
                tr("{name}, at step {step}: {reason}").format(
                    name=isolated(table.charter.peer_name(cheat.peer)),
                    step=cheat.step,
                    reason=say(cheat.reason, table.charter.names),
                ),
                theme.LEAD,
                wrap=True,
                centred=True,
            )
            for cheat in table.cheats[:3]
        ]
        meaning = tr(
            "Their machine signed this itself, so it is no network fault. The game stops here, and places "
            "already won stand. Anyone can check the evidence on a machine that never saw this game."
        )
        whole = QWidget()
        column(
            None,
            row(None, sign(Icon.SHIELD_BROKEN, theme.BAD, 92), None),
            Label(headline(table), 30, theme.BAD, display=True, wrap=True, centred=True),
            *charges,
            Label(meaning, colour=theme.MIST, wrap=True, centred=True),
            row(None, *doubts(self, self._services, table, Kind.CHIP), None),
            None,
            on=whole,
            gap=14,
        ).setContentsMargins(50, 0, 50, 0)
        return whole
