"""Where the others listen, and how far each source of that knowledge is trusted."""

from collections.abc import Callable, Iterable

from p2p.messages import Address, Contact
from p2p.net.addresses import in_turns, is_nearby, is_private, is_usable
from p2p.net.sockets import without_zone

__all__ = ["AddressBook"]


class AddressBook:
    """For one stay in a room. Hearsay may name nearby addresses only; a person may name any."""

    def __init__(self, interface: str | None, announced: Callable[[bytes], Iterable[Address]]) -> None:
        self._interface = interface
        self._announced = announced
        self.met: dict[bytes, Address] = {}
        """The other end of each key's latest link."""
        self._answered: dict[bytes, Address] = {}
        self._hearsay: dict[bytes, tuple[Contact, ...]] = {}
        self._stored: tuple[Contact, ...] = ()
        self._typed: list[Address] = []

    def meet(self, key: bytes, address: Address, *, dialled: bool) -> None:
        self.met[key] = address
        if dialled:
            self._answered[key] = address

    def forget(self, key: bytes) -> None:
        self.met.pop(key, None)
        self._answered.pop(key, None)

    def hear(self, contacts: Iterable[Contact], source: bytes) -> None:
        """Each source has its own list, so that nobody can crowd out what another has said."""
        self._hearsay[source] = tuple(one for one in contacts if is_nearby(one.address.host, self._interface))

    def restore(self, contacts: Iterable[Contact]) -> None:
        """Take back what `worth_storing` gave."""
        self._stored = tuple(
            Contact(one.key, without_zone(one.address))
            for one in contacts
            if is_usable(one.address.host, self._interface)
        )

    def suggest(self, addresses: Iterable[Address]) -> None:
        self._typed = in_turns([[*addresses, *self._typed]])

    def addresses_of(self, key: bytes) -> list[Address]:
        known = [book[key] for book in (self.met, self._answered) if key in book]
        others = {address for other, address in self._answered.items() if other != key}
        typed = [address for address in self._typed if address not in others]
        told = (_of(key, contacts) for contacts in self._hearsay.values())
        return in_turns([known, typed, self._announced(key), *told, _of(key, self._stored)])

    def worth_storing(self, key: bytes) -> list[Address]:
        """What may be dialled unasked on any later network: where the key has answered, and what is private.

        A public address that was only heard of, or only dialled on a link, is nearby just while we stay here.
        """
        answered = [self._answered[key]] if key in self._answered else []
        proven = [one for one in answered if "%" not in one.host] + _of(key, self._stored)
        known = [one for one in self.addresses_of(key) if one in answered or one not in self._typed]
        harmless = [without_zone(one) for one in known if is_private(one.host)]
        return in_turns([[one for one in proven if not is_private(one.host)], harmless])


def _of(key: bytes, contacts: Iterable[Contact]) -> list[Address]:
    return [one.address for one in contacts if one.key == key]
