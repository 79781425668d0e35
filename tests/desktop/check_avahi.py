"""Beside Avahi, which most Linux desktops run, and which has mDNS's port open already."""

import pytest

from p2p.net.addresses import DEFAULT_PORT
from p2p.net.discovery import SERVICE
from tests.desktop.programs import OUTPUT, until
from tests.lan.games import end_fairly

_AVAHI = OUTPUT / "avahi" / "usr"
_TYPE = SERVICE.removesuffix(".local.")
_TABLE = ("--peers=2", "--game=brothers", "--option=bars=3", "--bot=random", "--table=Cell block")


@pytest.fixture
def browse(programs):
    """Starts the daemon on host 1, and gives what its browser resolves: an address, a port and TXT each."""
    folder = programs.folder
    programs.start_bus("DBUS_SYSTEM_BUS_ADDRESS")
    (folder / "avahi.conf").write_text("[server]\nhost-name=laptop\n[wide-area]\nenable-wide-area=no\n")
    # It insists on a user of its own and on files in /run, and gets both without a change to this machine.
    (folder / "passwd").write_text("avahi:x:0:0::/:/bin/false\n")
    (folder / "group").write_text("avahi:x:0:\n")
    programs.start(
        "avahi",
        *("unshare", "--mount", "sh", "-c", 'mount -t tmpfs tmpfs /run && exec "$@"', "sh"),
        *("env", "LD_PRELOAD=libnss_wrapper.so", _AVAHI / "sbin" / "avahi-daemon"),
        *(f"--file={folder / 'avahi.conf'}", "--no-chroot", "--no-drop-root", "--no-rlimits"),
        NSS_WRAPPER_PASSWD=str(folder / "passwd"),
        NSS_WRAPPER_GROUP=str(folder / "group"),
    )
    until(lambda: "Server startup complete" in programs.log("avahi"), lambda: programs.log("avahi"))

    def resolved():
        listed = programs.call(
            _AVAHI / "bin" / "avahi-browse", "--resolve", "--terminate", "--parsable", _TYPE
        )
        rows = (line.split(";") for line in listed.splitlines() if line.startswith("="))
        return {(row[7], int(row[8]), row[9]) for row in rows}

    return resolved


@pytest.mark.parametrize(("opener", "guest"), [(1, 2), (2, 1)], ids=["opened beside it", "opened elsewhere"])
def test_avahi_and_our_list_both_find_a_table_and_it_is_played(lan, programs, browse, opener, guest):
    players = {opener: lan.play(opener, "host", *_TABLE)}
    [(address, port, txt)] = until(browse, "Avahi to resolve the table")
    assert (address, port) == (lan.address(opener), DEFAULT_PORT)
    assert len(bytes.fromhex(txt.strip('"').removeprefix("key="))) == 32

    for host in lan.hosts:
        listed = lan.run(host, "tables", "--wait=4").result()["tables"]
        assert [table["name"] for table in listed] == ["Cell block"]

    players[guest] = lan.play(guest, "join", "--bot=random")
    end_fairly(lan, players)
    until(lambda: not browse(), "Avahi to forget the table")
    assert "conflict" not in programs.log("avahi")
