"""The Dockerfile without an engine: its commands run here, on this Python, with its folders under a temporary one."""

import asyncio
import json
import os
import re
import shlex
import shutil
import socket
import stat
import subprocess
import sys
from asyncio.subprocess import PIPE
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from rules.plugins import BUILT_IN
from tests.cli.fake_discord import TOKEN, FakeDiscord, ending
from tests.install.commands import CHECKOUT, output

pytestmark = pytest.mark.install

USER = "10001"
CAN_SWITCH = os.geteuid() == 0 and all(
    each.stat().st_mode & stat.S_IXOTH for each in Path(sys.executable).resolve().parents
)
"""Only root can become the image's user, who cannot run a Python in root's home. Otherwise we take its place."""


class Image:
    def __init__(self, root):
        self.root, self.folder, self.words = root, root, {}
        self.settings = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    def build(self, context, **arguments):
        text = re.sub(r"\\\n|^#.*\n", "", (context / "Dockerfile").read_text(), flags=re.MULTILINE)
        text = re.sub(r"(?<=[ =])/(?=opt/|data\b|source\b)", f"{self.root}/", text)
        if not CAN_SWITCH:
            text = text.replace(f"-o {USER} -g {USER}", "")
        for instruction, _, rest in (line.partition(" ") for line in text.splitlines() if line):
            self.words[instruction] = rest
            if instruction == "WORKDIR":
                (folder := Path(rest)).mkdir(exist_ok=True)
                self.folder = folder
            elif instruction == "COPY" and rest == ". .":
                for name in re.findall(r"^!(.+)", (context / ".dockerignore").read_text(), re.MULTILINE):
                    shutil.move(context / name, self.folder)
            elif instruction == "RUN":
                output("sh", "-c", rest, folder=self.folder, settings=self.settings | arguments, umask=0o022)
            elif instruction == "ENV":
                self.settings |= (each.split("=") for each in shlex.split(rest.replace("$PATH", os.defpath)))
        shutil.rmtree(self.root / "source")  # which the last stage does not copy

    @property
    def process(self):
        """The arguments that start a process as the container would."""
        user, group = map(int, self.words["USER"].split(":"))
        who = {"user": user, "group": group, "extra_groups": []} if CAN_SWITCH else {}
        return {"cwd": self.folder, "env": self.settings, **who}

    def run(self, *command):
        return subprocess.run(command, capture_output=True, text=True, **self.process)

    def is_healthy(self):
        return self.run(*json.loads(self.words["HEALTHCHECK"].partition("CMD")[2])).returncode == 0


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    context = tmp_path_factory.mktemp("context")
    output("git", "clone", CHECKOUT, ".", folder=context)
    with TemporaryDirectory() as root:  # pytest's own folders are closed to other users
        Path(root).chmod(0o755)
        image = Image(Path(root))
        image.build(context, PLUGINS="./examples/magpies")
        yield image


def test_it_has_the_plugin_and_the_cities_and_fails_without_a_token(image):
    (entry,), (command,) = (json.loads(image.words[each]) for each in ("ENTRYPOINT", "CMD"))

    zone = image.run("python", "-c", "from rules.zones import read_zone; print(read_zone('Brno'))")

    assert zone.stdout == "Europe/Prague\n"
    assert json.loads(image.run(entry, "doctor", "--json").stdout)["games"] == [*BUILT_IN, "magpies"]
    assert image.run(entry, command).stderr.startswith("DISCORD_TOKEN is not set.")


async def test_it_is_healthy_while_it_runs_and_keeps_all_in_its_volume(image):
    with socket.create_server(("127.0.0.1", 0)) as free:
        assert image.settings["TURNKEEPER_METRICS_PORT"]
        image.settings["TURNKEEPER_METRICS_PORT"] = str(free.getsockname()[1])
    assert not image.is_healthy()

    async with FakeDiscord().running() as discord:
        how = image.process | {"env": image.settings | {"DISCORD_TOKEN": TOKEN}, "stdout": PIPE, "stderr": PIPE}
        bot = await asyncio.create_subprocess_exec("python", *discord.run_arguments(), **how)
        try:
            await discord.until("READY")
            await discord.command(1, "rules", game="towers")
            assert "Wandering Towers" in await discord.screen(1)
            tries = (await asyncio.to_thread(image.is_healthy) for _ in range(30))
            assert await anext((each async for each in tries if each), False)
        finally:
            bot.terminate()
        status, _ = await ending(bot)

    assert status == 0
    assert (Path(image.words["VOLUME"]) / "turnkeeper.db").stat().st_uid == (int(USER) if CAN_SWITCH else os.geteuid())


def test_compose_repeats_the_images_settings_and_mounts_its_volume():
    dockerfile, compose = ((CHECKOUT / name).read_text() for name in ("Dockerfile", "compose.yaml"))

    assert dict(re.findall(r'(TURNKEEPER_\w+): "?([^"\n]+)', compose)) == dict(
        re.findall(r"(TURNKEEPER_\w+)=(\S+)", dockerfile)
    )
    assert re.findall(r"- data:(\S+)", compose) == re.findall(r"VOLUME (\S+)", dockerfile)
