"""A LAN of network namespaces with real `curtains` processes on it, for benchmarks and tests. Linux only."""

import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from p2p.net.addresses import DEFAULT_PORT

CURTAINS = (sys.executable, "-m", "curtains")


def obstacle() -> str | None:
    """Why no namespaces can be made here, if that is so."""
    if sys.platform != "linux" or not shutil.which("ip"):
        return "network namespaces need Linux and iproute2"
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

    def kill(self) -> None:
        self.popen.kill()
        self.popen.wait()

    def _collect(self) -> None:
        for line in self.popen.stderr or ():
            self.lines.append((time.monotonic(), line))


class Lan:
    """Hosts 1 to N on a switch of their own. Nothing leads out of it."""

    def __init__(self, hosts: int, folder: Path) -> None:
        self.hosts = range(1, hosts + 1)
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
        for host in (0, *self.hosts):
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
        command = ["ip", "netns", "exec", self._space(host), *program, *arguments]
        self._processes.append(Process(command, environment))
        return self._processes[-1]

    def play(self, host: int, verb: str, *arguments: str, program: Sequence[str] = CURTAINS) -> Process:
        name = () if verb == "resume" else (f"--name=Host {host}",)
        return self.run(host, verb, *arguments, *name, f"--record={self.record(host)}", program=program)

    def plug(self, host: int, switch: str | None) -> None:
        """Into switch `main` or `spare`, or into nothing. The host cannot tell: its link stays up."""
        self._ip(0, f"link set to{host} {f'master {switch}' if switch else 'nomaster'}")

    def readdress(self, host: int, last_byte: int) -> None:
        self._ip(host, "-4 address flush dev lan")
        self._ip(host, f"address add {self.address(last_byte)}/24 dev lan")

    def refuse_calls(self, host: int) -> None:
        """Like a firewall that allows outgoing connections only."""
        self._ip(host, f"rule add ipproto tcp sport {DEFAULT_PORT} blackhole")

    def block_multicast(self) -> None:
        for host in self.hosts:
            self._ip(0, f"link set to{host} type bridge_slave mcast_flood off")

    def _build(self) -> None:
        for host in (0, *self.hosts):
            subprocess.run(["ip", "netns", "add", self._space(host)], check=True)
        for switch in ("main", "spare"):
            self._ip(0, f"link add {switch} up type bridge mcast_snooping 0")
        for host in self.hosts:
            self._ip(0, f"link add to{host} up master main type veth peer name lan netns {self._space(host)}")
            self._ip(host, "link set lo up")
            self._ip(host, "link set lan up")
            self.readdress(host, host)

    def _space(self, host: int) -> str:
        return f"{self._name}-{host}"

    def _ip(self, host: int, command: str) -> None:
        subprocess.run(["ip", "-n", self._space(host), *command.split()], check=True)
