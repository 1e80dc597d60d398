import os
import shutil
import sys
from pathlib import Path

import pytest
from conftest import PACKAGE, run, succeeds

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
OFFLINE = ["--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir"]
PLAYS = """
import gymnasium, snake_gym
env = gymnasium.make("snake_gym/Snake-v0", level="rooms")
print(env.reset(seed=1)[0].shape, snake_gym.__file__)
"""


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_it_installs_and_works_outside_the_checkout(way):
    checkout, site = Path("checkout").resolve(), Path("sité").resolve()
    shutil.copytree(PACKAGE.parent, checkout, ignore=shutil.ignore_patterns(".git", "target", "*.jar", "*_cache"))
    if way == "git":
        git = ["git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@snake.invalid"]
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
            succeeds(*git, *step)
        source = f"git+{checkout.as_uri()}#subdirectory=python"
    else:
        succeeds(*PIP, "wheel", *OFFLINE, checkout / "python")
        [source] = Path().glob("snake_gym-*-py3-none-any.whl")
    succeeds(*PIP, "install", *OFFLINE, "--target", site, source)
    shutil.rmtree(checkout)
    output = succeeds(sys.executable, "-c", PLAYS, env=os.environ | {"PYTHONPATH": str(site)})
    assert output == f"(4, 20, 30) {site / 'snake_gym/__init__.py'}\n"


def test_a_missing_java_gets_a_message_that_says_what_to_install():
    nowhere = "import jpype._jvmfinder as finder; finder.LinuxJVMFinder._locations = ()"
    environment = {"PYTHONPATH": str(PACKAGE)}
    nowhere += "; finder.LinuxJVMFinder._get_from_bin = lambda _: None"
    last = run(sys.executable, "-c", nowhere + PLAYS, env=environment).stderr.splitlines()[-1]
    assert last.startswith("RuntimeError: snake_gym needs Java 17 or later, and found none. Install one")


def test_a_program_that_has_started_java_itself_can_use_it():
    assert succeeds(sys.executable, "-c", "import jpype; jpype.startJVM()" + PLAYS).startswith("(4, 20, 30)")
