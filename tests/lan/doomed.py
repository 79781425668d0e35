"""`curtains`, but killed with SIGKILL around its first entry of one kind: `doomed.py KIND WHEN ARGS...`."""

import os
import signal
import sys

from curtains.main import main
from p2p import wire
from p2p.core.messages import Item
from p2p.core.statements import Entry, read
from p2p.net.mesh import Mesh

kind, when = sys.argv.pop(1), sys.argv.pop(1)
send = Mesh.send


def send_or_die(mesh, key, message):
    entry = read(message.signed) if isinstance(message, Item) else None
    is_own = isinstance(entry, Entry) and entry.author == mesh._tenant.session.core.me
    fatal = is_own and entry.body[1:].startswith(wire.encode(kind))
    if not fatal or when == "half-sent":
        send(mesh, key, message)
    if fatal:
        os.kill(os.getpid(), signal.SIGKILL)


Mesh.send = send_or_die
main()
