"""What happens in a game. An event that a board acts out has its `detail` from `events`.

Some values fill no blank. `pow` and `guard` are pawns, and `path` lists a walk's spaces. `source` and `space`
are where a pawn that jumps stood and stands: a space, or a member of `Off`.
"""

from rules.phrases import Phrase, Plural


class Told(Phrase):
    SECURITY = "{seat} is the Security Officer."
    NATION = "{seat} is the {nation}."
    HEAD_START = "Each Escape Officer starts with {items}."
    DEALT = "The cards are dealt."
    ROUND = "The round marker stands at {round}."
    TURN = "It is {seat}’s turn."
    ROLLED = "{seat} rolls {first} and {second}."
    DOUBLE = "{seat} rolls a double {first}."
    DREW = "{seat} draws a card."
    RESHUFFLED = "The discards are shuffled into a new deck."
    PLAYED = "{seat} plays {name}."
    DISCARDED = "{seat} discards {name}."
    FASTER = Plural("{seat} gains {mp} movement points.", one="{seat} gains {mp} movement point.", blank="mp")

    WALKED = "{seat} moves a POW to {where}."
    SLIPPED = "A POW of {seat} slips away to {where}."
    USED = "{seat} uses {items}."
    MARKED = "{seat} leaves an Escape Attempt marker."
    POSTED = "{seat} sends a Guard to a post in {where}."
    MARCHED = "{seat} moves a Guard to {where}."
    TO_OFFICE = "A Guard goes to the Commander’s office."
    UNMARKED = "A Guard removes an Escape Attempt marker of {seat}."

    MADE = "{seat} makes {item}."
    FOUND = "{seat} takes {item} from a cache."
    MADE_KIT = "{seat} assembles an Escape Kit."
    GOT_PART = "{seat} draws {name}, face up."
    TO_APPEL = "A POW of {seat} returns to the Appel area."
    OFFERS_GIFT = "{seat} offers {other} a gift: {give}."
    ASKS_GIFT = "{seat} asks {other} for {take}."
    OFFERS_TRADE = "{seat} offers {other} {give} in exchange for {take}."
    ACCEPTED = "{seat} accepts."
    DECLINED = "{seat} declines."

    CAUGHT = "A Guard catches a POW of {seat}."
    FORCED = "A POW of {seat} forces a Guard to arrest him."
    SURRENDERED = "A POW of {seat} gives himself up."
    INNER_SOLITARY = "A POW of {seat} goes to inner solitary."
    OUTER_SOLITARY = "A POW of {seat} goes to outer solitary."
    FORFEITED = "{seat} forfeits {item}."
    FREED = "A POW of {seat} comes out of solitary."
    CONFISCATED = "{seat} has to hand over {item}."
    NO_INTERRUPT = "{seat} does not interrupt."
    CANCELLED = "{seat} interrupts with {name}, and nothing comes of it."
    HIT = "The dice show {total}: the POW of {seat} is within range."
    MISSED = "The dice show {total}: the POW of {seat} is out of range."
    SHOT = "A POW of {seat} is shot."

    TUNNEL_OPENED = "The {name} tunnel is open."
    TUNNEL_DISCOVERED = "The Guards have found the {name} tunnel."
    TUNNEL_COLLAPSED = "The {name} tunnel collapses."
    DEFIED = "{seat} refuses the Appel."
    SEARCHED = "{seat} orders a general search, with a range of {total}."

    DASH = "{seat} stakes everything on {name}."
    DASH_ROLLED = "The dice add up to {total}."
    STUMBLED = "A die shows {face} before he is clear: the POW stumbles."
    DASH_FAILED = "The POW does not reach a target, and {seat} is out."
    ESCAPED = "A POW of {seat} escapes {way}!"
    LAST_ROUND = "{seat} has two POWs out. This round is the last."
    TIME_UP = "Time has run out."
    WINS = "{seat} wins!"
    RESIGNED = "{seat} resigns."
    ABANDONED = "{seat} has left. A bot plays on, with an empty hand."
