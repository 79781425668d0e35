"""The names of things in Escape from Colditz."""

from rules.phrases import Phrase, Plural


class Label(Phrase):
    TITLE = "Escape from Colditz"
    SCENARIO = "Scenario"
    SHORT = "Short"
    CLASSIC = "Classic"
    ROUNDS = "Rounds"
    DO_OR_DIE = "Do or Die cards"
    SECURITY = "Security Officer"
    ESCAPE = "Escape Officer"


class Nation(Phrase):
    AMERICAN = "American Escape Officer"
    BRITISH = "British Escape Officer"
    DUTCH = "Dutch Escape Officer"
    FRENCH = "French Escape Officer"
    POLISH = "Polish Escape Officer"


class Component(Phrase):
    """The four things that make an Escape Kit."""

    FOOD = "food"
    DOCUMENTS = "documents"
    COMPASS = "compass"
    DISGUISE = "disguise"


class ItemName(Phrase):
    ROPE = "a rope"
    KEY = "a key"
    PASS = "a pass"
    CUTTERS = "wire cutters"


class Several(Phrase):
    ROPE = Plural("{count} ropes", one="{count} rope")
    KEY = Plural("{count} keys", one="{count} key")
    PASS = Plural("{count} passes", one="{count} pass")
    CUTTERS = Plural("{count} pairs of wire cutters", one="{count} pair of wire cutters")


class RoomName(Phrase):
    CANTEEN = "Canteen"
    CELLAR = "Cellar"
    CHAPEL = "Chapel"
    DENTIST = "Dentist"
    DORMITORY = "Dormitory"
    GUARDROOM = "Guardroom"
    KITCHEN = "Kitchen"
    LAUNDRY = "Laundry"
    LIBRARY = "Library"
    PARCEL_OFFICE = "Parcel Office"
    SCHOOLROOM = "Schoolroom"
    SICK_BAY = "Sick Bay"
    STORES = "Stores"
    TAILOR = "Tailor"
    THEATRE = "Theatre"
    WORKSHOP = "Workshop"


class TargetName(Phrase):
    FERRY = "Ferry"
    FOREST = "Forest"
    HIGHROAD = "Highroad"
    MILL = "Mill"
    PARK = "Park"
    QUARRY = "Quarry"
    STATION = "Station"


class Where(Phrase):
    """Roughly where a pawn stands, to follow “to” or “in”."""

    APPEL = "the Appel area"
    INNER = "the inner courtyard"
    OUTER = "the outer courtyard"
    OUTSIDE = "the grounds outside"
    SAFE = "a safe area"
    POST = "a guard post"
    NAMED = "the {name}"
    TUNNEL = "the {name} tunnel"


class Way(Phrase):
    """How a POW got past the castle's last wall."""

    TUNNEL = "through a tunnel"
    ROPE = "down a rope"
    WIRE = "through the wire"
    GATE = "through a gate"
    CAR = "in the staff car"
    DO_OR_DIE = "in a do-or-die dash"


class CardName(Phrase):
    CHAPEL_TUNNEL = "Chapel Tunnel"
    CANTEEN_TUNNEL = "Canteen Tunnel"
    THEATRE_TUNNEL = "Theatre Tunnel"
    FOOD_PART = "Kit Part: Food"
    DOCUMENTS_PART = "Kit Part: Documents"
    COMPASS_PART = "Kit Part: Compass"
    DISGUISE_PART = "Kit Part: Disguise"
    ANY_PART = "Kit Part: Any"
    ROPE_CACHE = "Cache: Rope"
    KEY_CACHE = "Cache: Key"
    PASS_CACHE = "Cache: Pass"
    CUTTERS_CACHE = "Cache: Wire Cutters"
    RELEASE = "Release"
    MOVE_FREELY = "Move Freely"
    HIDEAWAY = "Hideaway"
    DIVERSION = "Diversion"
    SPRINT = "Sprint"
    STAFF_CAR = "Staff Car"
    TALISMAN = "Talisman"
    ADVANCE_WARNING = "Advance Warning"
    BRIBE = "Bribe"
    APPEL = "Appel"
    CHAPEL_DISCOVERED = "Tunnel Discovered: Chapel"
    CANTEEN_DISCOVERED = "Tunnel Discovered: Canteen"
    THEATRE_DISCOVERED = "Tunnel Discovered: Theatre"
    SHOOT_TO_KILL = "Shoot to Kill"
    ROOM_SEARCH = "Room Search"
    CONFISCATION = "Confiscation"
    DETAIN = "Detain"
    ALARM = "Alarm"
    THREE_ROLLS = "Do or Die: 3 Rolls"
    FOUR_ROLLS = "Do or Die: 4 Rolls"
    FIVE_ROLLS = "Do or Die: 5 Rolls"
    SIX_ROLLS = "Do or Die: 6 Rolls"
    SEVEN_ROLLS = "Do or Die: 7 Rolls"
