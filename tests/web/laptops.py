"""Laptops for tests: the real command, in processes of their own."""

import os

from benchmarks._lan import CURTAINS, Process


class Laptops:
    def __init__(self, folder):
        self._folder = folder
        self._processes = []

    def run(self, name, command, *arguments):
        named = () if command == "resume" else ("--name", name)
        words = [*CURTAINS, command, *named, "--profile", self._folder / name, *arguments]
        self._processes.append(Process(list(map(str, words)), dict(os.environ)))
        return self._processes[-1]

    def host(self, game, phones, *arguments):
        """Kim's laptop, and the URL that it prints."""
        ports = ("--port", 0, "--web-port", 0)
        laptop = self.run("Kim", "host", "--game", game, "--phones", phones, *ports, *arguments)
        return laptop, said(laptop, "://")

    def join(self, host, *arguments):
        return self.run("Lee", "join", said(host, "Invitation: ").split()[-1], *arguments)

    def close(self):
        for process in self._processes:
            process.kill()


def said(process, text):
    process.says(text)
    return next(line.strip() for _, line in process.lines if text in line)
