"""What every screen may draw on."""

from dataclasses import dataclass, field

from gui.phones import PhoneRemote
from gui.settings import Settings
from gui.sound import Speaker
from p2p.profile import Profile


@dataclass(frozen=True, slots=True)
class Services:
    profile: Profile
    interface: str | None
    settings: Settings
    speaker: Speaker
    phones: PhoneRemote = field(default_factory=PhoneRemote)
