"""Everything that a seat can do. A path lists spaces, beginning with the one where the pawn stands."""

from rules.colditz.gear import Item
from rules.game import Action


class RollDice(Action, frozen=True):
    """Make the movement roll, or roll again after a double."""


class Stand(Action, frozen=True):
    """Keep the total after a double."""


class EndTurn(Action, frozen=True):
    """End the turn, or the posting of Guards before the first round."""


class Walk(Action, frozen=True):
    """Move a POW, spending what the path takes. A path that ends on a Guard forces an arrest."""

    pow: int
    path: tuple[int, ...]


class Free(Action, frozen=True):
    """Spend a double and a movement point to free a POW from solitary."""

    pow: int


class Surrender(Action, frozen=True):
    pow: int


class Make(Action, frozen=True):
    item: Item
    pows: tuple[int, int]


class MakeKit(Action, frozen=True):
    """Assemble a kit with these POWs. Shot POWs and face-up kit parts make up the rest."""

    pows: tuple[int, ...]


class Offer(Action, frozen=True):
    """Offer a trade, with one entry for each card. Either side may be empty."""

    seat: int
    give: tuple[Item, ...]
    take: tuple[Item, ...]


class Accept(Action, frozen=True):
    """Agree to the offer."""


class Decline(Action, frozen=True):
    """Turn the offer down."""


class Post(Action, frozen=True):
    """Send a Guard from the Barracks to a vacant post."""

    space: int


class March(Action, frozen=True):
    """Move a Guard, who removes the markers at the crossings in `lifts`. Ending on a POW arrests him."""

    guard: int
    path: tuple[int, ...]
    lifts: tuple[int, ...] = ()


class Recall(Action, frozen=True):
    """Call a Guard from his post to the Commander's office."""

    guard: int


class Search(Action, frozen=True):
    """Answer a refused Appel with a general search, in place of the movement roll."""


class Play(Action, frozen=True):
    """Play a card in one's own turn. A card reads only the aims that it needs."""

    slot: int
    card: int
    pow: int | None = None
    area: int | None = None
    guard: int | None = None
    seat: int | None = None
    item: Item | None = None


class Discard(Action, frozen=True):
    slot: int
    card: int


class Interrupt(Action, frozen=True):
    """Cancel the threat with a card."""

    slot: int
    card: int


class Allow(Action, frozen=True):
    """Do not interrupt."""


class Forfeit(Action, frozen=True):
    item: Item


class Report(Action, frozen=True):
    """Send one POW to the Appel that has been called."""

    pow: int


class Defy(Action, frozen=True):
    """Refuse the Appel for all one's POWs that have not reported."""


class DoOrDie(Action, frozen=True):
    slot: int
    card: int
    pow: int


ACTION_TYPES = (
    *(RollDice, Stand, EndTurn, Play, Discard),
    *(Walk, Free, Surrender, Make, MakeKit, Offer, DoOrDie),
    *(Post, March, Recall, Search),
    *(Accept, Decline, Interrupt, Allow, Forfeit, Report, Defy),
)
