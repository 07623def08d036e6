"""That each benchmark runs and reports. How fast anything is has no place in a test."""

import json
import subprocess
import sys

import pytest

from cli.bench import NAMES
from cli.bench.visitors import VISITS
from cli.main import main

QUICK = ("commit", "judge", "pairing")
UNITS = {"burst": "MB", "capacity": "turns/s", "judge": "Brier", "soak": "MB", "upgrade": "s"}


@pytest.mark.parametrize(
    "name", [each if each in QUICK else pytest.param(each, marks=pytest.mark.long) for each in NAMES]
)
def test_a_benchmark_prints_its_figures_and_leaves_nothing_behind(name, tmp_path):
    command = [sys.executable, "-m", "cli", "bench", name, "--quick", "--json", "--folder", tmp_path]

    done = subprocess.run(command, capture_output=True, text=True, check=False)

    assert (done.returncode, done.stderr) == (0, "")
    figures = json.loads(done.stdout)
    assert figures["unit"] == UNITS.get(name, "ms")
    assert figures["ratio"] == pytest.approx(figures["ours"] / figures["baseline"], rel=0.02, abs=0.001)
    assert not list(tmp_path.iterdir())
    if name == "soak":
        answered = {key for part in figures["cases"].values() for key in part}
        assert answered >= {f"{visit.name}_screens" for visit in VISITS}


def test_a_folder_that_does_not_exist_is_refused(tmp_path, capsys):
    assert main(["bench", "commit", "--folder", str(tmp_path / "nowhere")]) == 1
    assert "Cannot work in" in capsys.readouterr().err
