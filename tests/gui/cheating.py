"""Makes one real machine of this process open its dice with a value other than the one it sealed."""

from unittest.mock import patch

from msgspec.structs import replace

from p2p import wire
from p2p.core import table
from p2p.core.statements import Entry
from p2p.core.tasks.dice import RollBody


def loaded_dice(key):
    """A context in which the machine with this key cheats at every roll."""
    honest_sign = table.sign

    def sign(identity, statement):
        if identity.key == key and isinstance(statement, Entry):
            try:
                roll = wire.decode(statement.body, RollBody)
            except wire.Malformed:
                return honest_sign(identity, statement)
            statement = replace(statement, body=wire.encode(replace(roll, value=bytes(32))))
        return honest_sign(identity, statement)

    return patch.object(table, "sign", sign)
