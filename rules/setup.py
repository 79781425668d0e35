"""What is agreed before a game starts: its options, and who wants which role."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from rules.phrases import Message, Phrase, Plural, Refusal


class BadSetup(Phrase):
    UNKNOWN_GAME = "There is no game called “{game}”. Choose from: {choices}."
    UNKNOWN_VERSION = "{game} has no version {version}. The newest is {newest}."
    UNKNOWN_OPTION = "There is no option “{key}”. This game has: {choices}."
    NOT_A_CHOICE = "Option {key} cannot be “{value}”. Choose from: {choices}."
    NOT_IN_RANGE = "Option {key} must be a whole number from {low} to {high}, not “{value}”."
    UNKNOWN_ROLE = "There is no role “{role}”. This game has: {choices}."
    NO_ROLES = "This game has no roles to choose from."
    SEAT_COUNT = Plural(
        "{game} is for {low} to {high} seats, not {count}.",
        one="{game} is for {low} to {high} seat, not {count}.",
        blank="high",
    )


class Answer(Phrase):
    NO = "No"
    YES = "Yes"


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    label: Phrase
    house_rule: bool = False
    """The published game has no such choice."""


YES_OR_NO = (Choice("no", Answer.NO), Choice("yes", Answer.YES))
_SYNONYMS = {"true": "yes", "on": "yes", "1": "yes", "false": "no", "off": "no", "0": "no"}


@dataclass(frozen=True, slots=True)
class Option:
    """One setting of a game. Values are text, so that they travel in the charter as they are."""

    key: str
    label: Phrase
    default: str
    allowed: range | tuple[Choice, ...]
    read_file: Callable[[bytes], str] | None = None
    """Set if a user's file may stand in for a choice: turns it into a value of several lines, or refuses."""
    since: int = 1
    """The first version of the rules that has it. Older ones are played with its default."""
    offered: str | None = None
    """What people who set up a game in the window start from, if that is not the default."""
    note: Callable[[Mapping[str, str]], Message | None] | None = None
    """Given every option's value, what there is to know about this one, such as whom it favours."""

    def check(self, value: str) -> str:
        """The value in its one proper spelling, or a refusal."""
        if self.read_file and "\n" in value:
            return self.read_file(value.encode())
        plain = value.strip().lower()
        if isinstance(self.allowed, range):
            if plain.isascii() and plain.isdigit() and len(plain) < 10 and int(plain) in self.allowed:
                return str(int(plain))
            low, high = self.allowed[0], self.allowed[-1]
            raise Refusal(BadSetup.NOT_IN_RANGE(key=self.key, value=value[:40], low=low, high=high))
        if self.allowed == YES_OR_NO:
            plain = _SYNONYMS.get(plain, plain)
        choices = tuple(choice.value for choice in self.allowed)
        if plain not in choices:
            raise Refusal(BadSetup.NOT_A_CHOICE(key=self.key, value=value[:40], choices=choices))
        return plain


@dataclass(frozen=True, slots=True)
class Role:
    code: str
    label: Phrase
    since: int = 1
    """The first version of the rules that has it."""


@dataclass(frozen=True, slots=True)
class Setup:
    roles: tuple[str | None, ...]
    """One for each seat: the code of the role it chose, or None to leave that to the lot."""
    options: Mapping[str, str]

    @property
    def seats(self) -> int:
        return len(self.roles)


def check_options(options: Sequence[Option], given: Mapping[str, str]) -> dict[str, str]:
    """Every option's value: the given one in its proper spelling, or the default."""
    known = {option.key: option for option in options}
    values = {option.key: option.default for option in options}
    for key, value in given.items():
        option = known.get(key.strip().lower())
        if option is None:
            raise Refusal(BadSetup.UNKNOWN_OPTION(key=key[:40], choices=tuple(known)))
        values[option.key] = option.check(value)
    return values


def offered_options(options: Sequence[Option]) -> dict[str, str]:
    """The values that the window starts from."""
    return {option.key: option.offered or option.default for option in options}


def check_role(roles: Sequence[Role], role: str | None) -> str | None:
    if role is None:
        return None
    codes = tuple(known.code for known in roles)
    if not codes:
        raise Refusal(BadSetup.NO_ROLES())
    if (code := role.strip().lower()) not in codes:
        raise Refusal(BadSetup.UNKNOWN_ROLE(role=role[:40], choices=codes))
    return code
