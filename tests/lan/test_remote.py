"""What docs/remote.md says, between two homes whose routers translate addresses. Needs Linux and root."""

import os
import shutil
import subprocess
import sys

import pytest

from benchmarks._lan import CURTAINS, Process

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("nft"), reason="needs root and nft"
    ),
]

HOST = ("host", "--game=brothers", "--peers=2", "--port=47611", "--passcode=rope", "--bot=random")


class Homes:
    """Kim and Sam each sit at 192.168.1.23, behind a router. Only Kim's forwards a port."""

    def __init__(self, folder):
        self._folder, self._prefix = folder, f"home{os.urandom(3).hex()}"
        self._spaces, self._processes = [], []

    def build(self):
        for name in ("kim", "sam", "kims-router", "sams-router"):
            subprocess.run(["ip", "netns", "add", self._prefix + name], check=True)
            self._spaces.append(self._prefix + name)
            self.run(name, "ip link set lo up")
        self.wire("wan", ("kims-router", "203.0.113.7/24"), ("sams-router", "203.0.113.8/24"))
        for name in ("kim", "sam"):
            router = f"{name}s-router"
            self.wire("eth0", (name, "192.168.1.23/24"), (router, "192.168.1.1/24"))
            self.run(name, "ip route add default via 192.168.1.1")
            self.run(router, "echo 1 > /proc/sys/net/ipv4/ip_forward", "nft add table ip nat")
            self._translate(router, "postrouting", "oifname wan masquerade")
        self._translate("kims-router", "prerouting", "iifname wan tcp dport 5000 dnat to 192.168.1.23:47611")

    def _translate(self, router, hook, rule):
        chain = f"nft 'add chain ip nat {hook} {{ type nat hook {hook} priority 0; }}'"
        self.run(router, chain, f"nft add rule ip nat {hook} {rule}")

    def run(self, name, *commands):
        script = " && ".join(commands)
        subprocess.run(["ip", "netns", "exec", self._prefix + name, "sh", "-c", script], check=True)

    def wire(self, adapter, one, other):
        self.run(
            one[0], f"ip link add {adapter} type veth peer name {adapter} netns {self._prefix}{other[0]}"
        )
        for name, address in (one, other):
            self.run(name, f"ip address add {address} dev {adapter}", f"ip link set {adapter} up")

    def start(self, name, *arguments):
        environment = {key: value for key, value in os.environ.items() if key != "CURTAINS_INTERFACE"}
        inside = ("ip", "netns", "exec", self._prefix + name)
        command = [*inside, *CURTAINS, *arguments, f"--profile={self._folder / name}"]
        self._processes.append(Process(command, environment))
        return self._processes[-1]

    def remove(self):
        for process in self._processes:
            process.kill()
        for space in self._spaces:
            subprocess.run(["ip", "netns", "delete", space], check=True)


@pytest.fixture
def homes(tmp_path):
    made = Homes(tmp_path)
    try:
        made.build()
        yield made
    finally:
        made.remove()


def invitation_of(host):
    host.says("Invitation: ")
    return next(
        word for _, line in host.lines for word in line.split() if word.startswith("curtains-invite-")
    )


def assert_fair(*machines):
    reports = [machine.result() for machine in machines]
    assert {(report["verdict"], report["head"]) for report in reports} == {("fair", reports[0]["head"])}


def test_a_forwarded_port_carries_a_game_and_its_resumption_at_a_new_address(homes):
    kim = homes.start("kim", *HOST, "--pace=600")
    sam = homes.start("sam", "join", invitation_of(kim), "--at=203.0.113.7:5000", "--passcode=rope")
    for machine in (kim, sam):
        machine.says("fingerprint")
    sam.kill()
    kim.says("This machine waits at 192.168.1.23:47611")
    kim.kill()
    homes.run("kims-router", "ip address flush dev wan", "ip address add 203.0.113.9/24 dev wan")
    assert_fair(homes.start("kim", "resume"), homes.start("sam", "resume", "--at=203.0.113.9:5000"))


def test_an_invitation_alone_is_enough_on_a_vpn(homes):
    homes.wire("tailscale0", ("kim", "100.101.1.2/32"), ("sam", "100.90.3.4/32"))
    for name in ("kim", "sam"):
        homes.run(name, "ip link set tailscale0 multicast off", "ip route add 100.64.0.0/10 dev tailscale0")
    kim = homes.start("kim", *HOST)
    assert_fair(kim, homes.start("sam", "join", invitation_of(kim), "--passcode=rope"))
