import json
import os

import pytest

from benchmarks._lan import CURTAINS, Process
from curtains.main import run


@pytest.fixture
def curtains(capsys):
    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        output = capsys.readouterr()
        return status, json.loads(output.out) if "--json" in arguments else output.out + output.err

    return call


@pytest.fixture
def spawn():
    processes = []
    yield (
        lambda *arguments: (
            processes.append(Process([*CURTAINS, *arguments], dict(os.environ))) or processes[-1]
        )
    )
    for process in processes:
        process.kill()
