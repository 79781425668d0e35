"""What must hold for any bytes given to the frame, announcement and record parsers.

The property tests run these, and so does the fuzzer:
`python -m tests.p2p.parsers frame|announcement|record CORPUS -max_total_time=60` with atheris installed.
"""

import sys
from contextlib import suppress
from hashlib import sha256


def frame(data):
    from p2p import limits, wire
    from p2p.messages import LinkMessage
    from p2p.net import handshake
    from p2p.net.link import take_frame

    buffer, frames = bytearray(data), [data]
    with suppress(wire.Malformed):
        while (taken := take_frame(buffer, limits.FRAME_BYTES)) is not None:
            frames.append(taken)
    greetings = (
        handshake.Greeting | handshake.Hello | handshake.Challenge | handshake.Response | handshake.Welcome
    )
    for taken in frames:
        for kind in (LinkMessage, greetings, handshake.Details):
            try:
                message = wire.decode(taken, kind)
            except wire.Malformed as error:
                assert str(error).isprintable()
            else:
                assert wire.decode(wire.encode(message), kind) == message


def announcement(data):
    from zeroconf import ServiceInfo

    from p2p.net.discovery import SERVICE, read_announcement

    host, _, txt = data.partition(b"|")
    properties = ServiceInfo(SERVICE, f"x.{SERVICE}", properties=txt).properties
    if found := read_announcement(properties, [host.decode("latin-1")], 1, "127.0.0.1"):
        assert len(found.key) == 32
        assert all(address.host.startswith("127.") for address in found.addresses)


def record(data):
    """As it is, and under a right checksum, or no change would get further than that."""
    from p2p.updates import Verdict
    from p2p.verify import verify
    from rules.phrases import word

    for candidate in (data, data[:-32] + sha256(data[:-32]).digest()):
        report = verify(candidate)
        assert (report.verdict is Verdict.DAMAGED) == (report.table is None)
        assert report.table or word(report.problem).isprintable()


if __name__ == "__main__":
    import atheris

    target = globals()[sys.argv.pop(1)]
    with atheris.instrument_imports(include=["p2p", "crypto", "rules"]):
        target(b"")
    atheris.Setup(sys.argv, target)
    atheris.Fuzz()
