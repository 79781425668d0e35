"""The seats that a machine has lent or borrowed at a table, in a small file that outlasts a crash."""

from contextlib import suppress
from pathlib import Path

from p2p import limits, wire
from p2p.causes import explain
from p2p.core.view import Person
from p2p.files import BadFile, make_private_folder, read_start, write_whole
from p2p.seat_messages import Reader
from p2p.text import check_text, printable
from p2p.wire import Bytes32, Count, Plain
from rules.phrases import Refusal

__all__ = ["Loan", "LoanFile", "Loans"]


class Loan(Plain, frozen=True):
    seat: Count
    person: Person
    key: Bytes32 | None
    """The machine at the other end, or None for a person at this one."""


class Loans(Plain, frozen=True):
    lent: tuple[Loan, ...] = ()
    readers: tuple[Reader, ...] = ()
    borrowed: Loan | None = None


class LoanFile:
    def __init__(self, profile: Path, table: bytes) -> None:
        self._path = profile / "loans" / table.hex()

    def read(self) -> Loans:
        """If it is missing or damaged, the bots have their seats again, and people must ask anew."""
        with suppress(Refusal, wire.Malformed):
            loans = wire.decode(read_start(self._path, limits.SIGNED_BYTES), Loans)
            for loan in loans.lent:
                check_text(loan.person.name, limits.NAME_CHARACTERS)
            return loans
        return Loans()

    def write(self, loans: Loans) -> None:
        try:
            make_private_folder(self._path.parent)
        except OSError as error:
            raise Refusal(BadFile.UNWRITABLE(path=printable(str(self._path)), cause=explain(error))) from None
        write_whole(self._path, wire.encode(loans), 0o600)

    def remove(self) -> None:
        with suppress(OSError):  # One that stays only takes up room.
            self._path.unlink()
