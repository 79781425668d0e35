"""Starts the programs of a desktop on one host of a test LAN, and ends them again."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

OUTPUT = Path(__file__).parents[2] / "build" / "desktop"

_KEPT = ("PATH", "PYTHONPATH", "WAKEPY_FAKE_SUCCESS")
# It has no services to start on demand, so nothing of this machine's own desktop joins in.
_BUS = """<busconfig>
  <listen>unix:path={path}</listen>
  <policy context="default">
    <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
  </policy>
</busconfig>"""


def until(condition, what, seconds=40):
    """Wait for something truthy, and give it."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting for {what() if callable(what) else what}")
        time.sleep(0.05)
    return result


class Programs:
    """They get an environment of their own, with a home and a runtime folder in `folder`."""

    def __init__(self, lan, host, folder, logs):
        self.folder, self.logs = folder, logs
        self.environment = {name: os.environ[name] for name in _KEPT if name in os.environ}
        self.environment |= {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "LANG": "C.UTF-8"}
        self._inside = lan.inside(host)
        self._started = []
        logs.mkdir(parents=True, exist_ok=True)

    def start(self, name, *command, piped=False, **environment):
        """What it prints goes to its log, but for the standard output of one that is `piped`."""
        with (self.logs / f"{name}.log").open("w") as log:
            process = subprocess.Popen(
                [*self._inside, *command],
                env=self.environment | environment,
                stdin=subprocess.PIPE if piped else subprocess.DEVNULL,
                stdout=subprocess.PIPE if piped else log,
                stderr=log,
                encoding="utf-8",
                start_new_session=True,
            )
        self._started.append(process)
        return process

    def log(self, name):
        return (self.logs / f"{name}.log").read_text(errors="replace")

    def call(self, *command, check=True):
        done = subprocess.run(
            [*self._inside, *command], env=self.environment, capture_output=True, encoding="utf-8", timeout=60
        )
        assert not (check and done.returncode), done.stderr
        return done.stdout

    def start_screen(self, width, height):
        """A virtual X screen. Returns its display."""
        # By number, a display could be one that another network namespace is using.
        taken = {path.name for path in Path("/tmp/.X11-unix").glob("X*")}
        number = next(number for number in range(170, 999) if f"X{number}" not in taken)
        size = f"{width}x{height}x24"
        command = ["Xvfb", f":{number}", "-displayfd", "1", "-screen", "0", size, "-noreset"]
        assert self.start("xvfb", *command, piped=True).stdout.readline(), self.log("xvfb")
        return f":{number}"

    def start_bus(self, variable):
        path, settings = self.folder / "bus", self.folder / "bus.conf"
        settings.write_text(_BUS.format(path=path))
        self.start("dbus", "dbus-daemon", "--nofork", f"--config-file={settings}")
        until(path.exists, "D-Bus")
        self.environment[variable] = f"unix:path={path}"

    def close(self):
        for process in reversed(self._started):
            with process, suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
