"""A LAN of network namespaces with real `curtains` processes on it, for benchmarks and tests. Linux only."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from p2p.net.addresses import DEFAULT_PORT

CURTAINS = (sys.executable, "-m", "curtains")
MACHINE = (sys.executable, "-m", "benchmarks._machine")


def obstacle() -> str | None:
    """Why no namespaces can be made here, if that is so."""
    if sys.platform != "linux" or not shutil.which("ip") or not shutil.which("nft"):
        return "network namespaces need Linux, iproute2 and nftables"
    probe = f"curtains-{os.urandom(4).hex()}"
    if subprocess.run(["ip", "netns", "add", probe], capture_output=True).returncode:
        return "making network namespaces needs root"
    subprocess.run(["ip", "netns", "delete", probe], check=True)
    return None


class Process:
    """A command run with `--json`, whose progress is collected line by line with the time of each."""

    def __init__(self, command: Sequence[str], environment: dict[str, str]) -> None:
        pipe, environment = subprocess.PIPE, {**environment, "PYTHONIOENCODING": "utf-8"}
        self.popen = subprocess.Popen(
            [*command, "--json"], stdout=pipe, stderr=pipe, encoding="utf-8", env=environment
        )
        self.lines: list[tuple[float, str]] = []
        self._reader = threading.Thread(target=self._collect, daemon=True)
        self._reader.start()

    def says(self, text: str, after: float = 0.0, seconds: float = 60.0) -> float:
        """Wait for a line with this text, and return when it came."""
        give_up = time.monotonic() + seconds
        while time.monotonic() < give_up:
            ended = not self._reader.is_alive()
            for when, line in list(self.lines):
                if when > after and text in line:
                    return when
            if ended:
                break
            time.sleep(0.01)
        raise TimeoutError(f"No “{text}” after:\n{self.tail()}")

    def result(self, seconds: float = 90.0) -> Any:
        assert self.popen.stdout
        try:
            self.popen.wait(seconds)
        except subprocess.TimeoutExpired:
            raise TimeoutError(f"Still running after:\n{self.tail()}") from None
        return json.loads(self.popen.stdout.read())

    def tail(self) -> str:
        return "".join(line for _, line in self.lines[-8:])

    def signal(self, name: str) -> None:
        """By name, as Windows lacks most."""
        self.popen.send_signal(signal.Signals[name])

    def kill(self) -> None:
        self.popen.kill()
        self.popen.wait()

    def _collect(self) -> None:
        for line in self.popen.stderr or ():
            self.lines.append((time.monotonic(), line))


class Lan:
    """Hosts 1 to N on a switch of their own, with IPv4 alone at first. Nothing leads out of it."""

    def __init__(self, hosts: int, folder: Path) -> None:
        self.hosts = range(1, hosts + 1)
        self._spaces = range(hosts + 1)
        self._folder = folder
        self._name = f"curtains-{os.urandom(4).hex()}"
        self._processes: list[Process] = []

    def __enter__(self) -> Self:
        try:
            self._build()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
        for host in self._spaces:
            subprocess.run(["ip", "netns", "delete", self._space(host)], capture_output=True)

    @staticmethod
    def address(host: int) -> str:
        return f"10.88.0.{host}"

    def record(self, host: int) -> Path:
        return self._folder / f"{host}.curtains"

    def run(self, host: int, *arguments: str, program: Sequence[str] = CURTAINS) -> Process:
        """Start a command on a host, under that host's own profile."""
        environment = {**os.environ, "CURTAINS_PROFILE": str(self._folder / f"profile-{host}")}
        environment.pop("CURTAINS_INTERFACE", None)
        self._processes.append(Process([*self.inside(host), *program, *arguments], environment))
        return self._processes[-1]

    def play(self, host: int, verb: str, *arguments: str, program: Sequence[str] = CURTAINS) -> Process:
        name = () if verb == "resume" else (f"--name=Host {host}",)
        return self.run(host, verb, *arguments, *name, f"--record={self.record(host)}", program=program)

    def plug(self, host: int, switch: str | None) -> None:
        """Into switch `main` or `spare`, or into nothing. The host cannot tell: its link stays up."""
        self.ip(0, f"link set to{host} {f'master {switch}' if switch else 'nomaster'}")

    def readdress(self, host: int, last_byte: int) -> None:
        self.number(host, f"{self.address(last_byte)}/24")

    def number(self, host: int, *addresses: str) -> None:
        """Give the host's adapter these addresses, with their prefixes, in place of its IPv4 ones."""
        self.ip(host, "-4 address flush dev lan")
        for address in addresses:
            self.ip(host, f"address add {address} dev lan")

    def enable_ipv6(self, host: int) -> None:
        """Its link-local address is listed at once, and can be used a second or two later."""
        self.configure(host, "ipv6/conf/lan/disable_ipv6", 0)

    def add_virtual_adapter(self, host: int, name: str, address: str) -> None:
        self.ip(host, f"link add {name} up type bridge")
        self.ip(host, f"address add {address} dev {name}")

    def remake_adapter(self, host: int) -> None:
        """Like a USB adapter that is pulled and put back: the same address, and nothing else the same."""
        self.ip(host, "link delete lan")
        self._connect(host)

    def refuse_calls(self, host: int) -> None:
        """Like a firewall that allows outgoing connections only."""
        self.filter(host, "input", f"tcp dport {DEFAULT_PORT} drop")

    def block_multicast(self) -> None:
        for host in self.hosts:
            self.ip(0, f"link set to{host} type bridge_slave mcast_flood off")

    def block_broadcast(self) -> None:
        """That of UDP. Address resolution goes on."""
        self.filter(0, "forward", "ether daddr ff:ff:ff:ff:ff:ff ip protocol udp drop")

    def filter(self, host: int, hook: str, rule: str) -> None:
        """Add a rule of nftables to a host's firewall, or as host 0, to the switches."""
        table = f"{'inet' if host else 'bridge'} wall"
        chain = f"add chain {table} {hook} {{ type filter hook {hook} priority 0; }}"
        self.call(host, "nft", f"add table {table}; {chain}; add rule {table} {hook} {rule}")

    def counted(self, host: int) -> int:
        """The packets that the `counter` rules of a host's firewall have seen."""
        return sum(map(int, re.findall(r"counter packets (\d+)", self.call(host, "nft", "list ruleset"))))

    def traffic(self, host: int) -> int:
        """The bytes that the host has sent and received, headers and all."""
        stats = json.loads(self.call(host, "ip", "-json", "-stats", "link", "show", "lan"))[0]["stats64"]
        return int(stats["rx"]["bytes"] + stats["tx"]["bytes"])

    def configure(self, host: int, setting: str, value: int) -> None:
        self.call(host, "sh", "-c", f"echo {value} > /proc/sys/net/{setting}")

    def ip(self, host: int, command: str) -> None:
        subprocess.run(["ip", "-n", self._space(host), *command.split()], check=True)

    def call(self, host: int, *command: str) -> str:
        return subprocess.check_output([*self.inside(host), *command], text=True)

    def inside(self, host: int) -> list[str]:
        """What goes before a command for it to run on a host. Unlike `ip netns exec`, it mounts nothing."""
        return ["nsenter", f"--net=/run/netns/{self._space(host)}"]

    def _build(self) -> None:
        for host in self._spaces:
            subprocess.run(["ip", "netns", "add", self._space(host)], check=True)
            self.configure(host, "ipv6/conf/default/disable_ipv6", 1)
        for switch in ("main", "spare"):
            self.ip(0, f"link add {switch} up type bridge mcast_snooping 0")
        for host in self.hosts:
            self.ip(host, "link set lo up")
            self._connect(host)

    def _connect(self, host: int) -> None:
        self.ip(0, f"link add to{host} up master main type veth peer name lan netns {self._space(host)}")
        self.ip(host, "link set lan up")
        self.readdress(host, host)

    def _space(self, host: int) -> str:
        return f"{self._name}-{host}"
