"""Builds the engine's jar into the package, when pip or another front end builds from a checkout."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EngineJar(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if not (root / "pom.xml").exists():
            return  # A source distribution carries the jar, and not the modules that it is made from.
        maven = shutil.which("mvn")
        if maven is None:
            raise RuntimeError("Building snake-gym needs Maven (mvn) and a JDK, version 17 or later. Install them.")
        with tempfile.TemporaryDirectory() as scratch:
            modules = ["-Ppython", "-pl", "python", "-am"]
            command = [maven, "-B", "-q", "-Dquick", f"-Dsnake.scratch={scratch}", *modules, "package"]
            subprocess.run(command, cwd=root.parent, check=True)
