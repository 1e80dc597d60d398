"""Starts Java in this process, and keeps its exceptions from the user."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jpype
from numpy.typing import NDArray

_FLAGS = (
    # One thread is enough for so small a heap. JPype follows each collection with a full one of Python's, which is
    # far slower, so the young space is not made any smaller.
    "-XX:+UseSerialGC",
    "-Xms80m",
    "-Xmn48m",
    "-XX:+UseTransparentHugePages",
    # Java's warnings would go to standard output, where a bot's moves do.
    "-Xlog:disable",
    "--enable-native-access=ALL-UNNAMED",
)
_INSTALL = (
    "snake_gym needs Java 17 or later, and {}. Install one, with 'apt install default-jre-headless', "
    "'conda install openjdk' or from adoptium.net, and point JAVA_HOME at it."
)
_FORKED = (
    "Java does not survive a fork, so snake_gym needs the start method 'spawn' or 'forkserver'. Give "
    "AsyncVectorEnv context='spawn', make_vec vector_kwargs={'context': 'spawn'}, or SubprocVecEnv "
    "start_method='spawn'. make_vec with no vectorization_mode needs no processes, and is far quicker."
)

_started_in: int | None = None


def is_forked() -> bool:
    """Whether this process is a copy of one that had Java, whose threads it lacks."""
    return _started_in not in (None, os.getpid())


def java_class(name: str) -> Any:
    """A class of the package ``snake.gym``."""
    global _started_in
    if is_forked():
        raise RuntimeError(_FORKED)
    if _started_in is None:
        _start()
        _started_in = os.getpid()
    return jpype.JClass(f"snake.gym.{name}")


def _start() -> None:
    jpype.addClassPath(Path(__file__).with_name("engine.jar"))
    if not jpype.isJVMStarted():
        try:
            path = jpype.getDefaultJVMPath()
        except (jpype.JVMNotFoundException, jpype.JVMNotSupportedException):
            raise RuntimeError(_INSTALL.format("found none")) from None
        try:
            jpype.startJVM(*_FLAGS, jvmpath=path, ignoreUnrecognized=True, convertStrings=False, interrupt=False)
        except (OSError, RuntimeError) as failure:
            raise RuntimeError(_INSTALL.format(f"could not start {path} ({failure})")) from None
    if (version := jpype.getJVMVersion()[0]) < 17:
        raise RuntimeError(_INSTALL.format(f"found version {version}"))


def shared(array: NDArray[Any]) -> Any:
    """A Java buffer on an array's own memory."""
    return jpype.nio.convertToDirectBuffer(array)


def file_name(path: str | os.PathLike[str]) -> str:
    """Absolute, since Java keeps the working folder that it started in."""
    return os.path.abspath(os.path.expanduser(path))


@contextmanager
def python_errors() -> Iterator[None]:
    """Turns the engine's refusals into Python's exceptions, with options spelt as keywords and not as flags."""
    try:
        yield
    except jpype.JException as failure:
        message = str(failure.getMessage())
        if isinstance(failure, jpype.JClass("java.lang.IllegalArgumentException")):
            raise ValueError(re.sub(r"(?<!\S)--([a-z-]+)", lambda flag: flag[1].replace("-", "_"), message)) from None
        if isinstance(failure, jpype.JClass("snake.game.format.BadFile")):
            raise ValueError(message) from None
        if isinstance(failure, jpype.JClass("java.io.IOException")):
            missing = isinstance(failure, jpype.JClass("java.io.FileNotFoundException"))
            raise (FileNotFoundError if missing else OSError)(message) from None
        if isinstance(failure, jpype.JClass("java.lang.OutOfMemoryError")):
            raise MemoryError("Java has no memory left for so many games of this size") from None
        raise
