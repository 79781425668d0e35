"""Everything that a seat can do. A path lists spaces, beginning with the one where the pawn stands."""

from rules.colditz.gear import Item
from rules.game import Action


class RollDice(Action, frozen=True, tag="rolldice"):
    """Make the movement roll, or roll again after a double."""


class Stand(Action, frozen=True, tag="stand"):
    """Keep the total after a double."""


class EndTurn(Action, frozen=True, tag="endturn"):
    """End the turn, or the posting of Guards before the first round."""


class Walk(Action, frozen=True, tag="walk"):
    """Move a POW, spending what the path takes. A path that ends on a Guard forces an arrest."""

    pow: int
    path: tuple[int, ...]


class Free(Action, frozen=True, tag="free"):
    """Spend a double and a movement point to free a POW from solitary."""

    pow: int


class Surrender(Action, frozen=True, tag="surrender"):
    pow: int


class Make(Action, frozen=True, tag="make"):
    item: Item
    pows: tuple[int, int]


class MakeKit(Action, frozen=True, tag="makekit"):
    """Assemble a kit with these POWs. Shot POWs and face-up kit parts make up the rest."""

    pows: tuple[int, ...]


class Offer(Action, frozen=True, tag="offer"):
    """Offer a trade, with one entry for each card. Either side may be empty."""

    seat: int
    give: tuple[Item, ...]
    take: tuple[Item, ...]


class Accept(Action, frozen=True, tag="accept"):
    """Agree to the offer."""


class Decline(Action, frozen=True, tag="decline"):
    """Turn the offer down."""


class Post(Action, frozen=True, tag="post"):
    """Send a Guard from the Barracks to a vacant post."""

    space: int


class March(Action, frozen=True, tag="march"):
    """Move a Guard, who removes the markers at the crossings in `lifts`. Ending on a POW arrests him."""

    guard: int
    path: tuple[int, ...]
    lifts: tuple[int, ...] = ()


class Recall(Action, frozen=True, tag="recall"):
    """Call a Guard from his post to the Commander's office."""

    guard: int


class Search(Action, frozen=True, tag="search"):
    """Answer a refused Appel with a general search, in place of the movement roll."""


class Play(Action, frozen=True, tag="play"):
    """Play a card in one's own turn. A card reads only the aims that it needs."""

    slot: int
    card: int
    pow: int | None = None
    area: int | None = None
    guard: int | None = None
    seat: int | None = None
    item: Item | None = None


class Discard(Action, frozen=True, tag="discard"):
    slot: int
    card: int


class Interrupt(Action, frozen=True, tag="interrupt"):
    """Cancel the threat with a card."""

    slot: int
    card: int


class Allow(Action, frozen=True, tag="allow"):
    """Do not interrupt."""


class Forfeit(Action, frozen=True, tag="forfeit"):
    item: Item


class Report(Action, frozen=True, tag="report"):
    """Send one POW to the Appel that has been called."""

    pow: int


class Defy(Action, frozen=True, tag="defy"):
    """Refuse the Appel for all one's POWs that have not reported."""


class DoOrDie(Action, frozen=True, tag="doordie"):
    slot: int
    card: int
    pow: int


ACTION_TYPES = (
    *(RollDice, Stand, EndTurn, Play, Discard),
    *(Walk, Free, Surrender, Make, MakeKit, Offer, DoOrDie),
    *(Post, March, Recall, Search),
    *(Accept, Decline, Interrupt, Allow, Forfeit, Report, Defy),
)
