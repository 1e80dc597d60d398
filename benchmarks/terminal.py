#!/usr/bin/env python3
"""Measures the terminal game through a pseudo-terminal. Linux only: it reads /proc."""

import fcntl
import os
import pty
import select
import shutil
import signal
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

SNAKE = str(Path(__file__).resolve().parent.parent / "snake")
JAVA = os.environ["JAVA_HOME"] + "/bin/java" if "JAVA_HOME" in os.environ else shutil.which("java")


class Run:
    """A command on an 80x24 terminal, with a home of its own."""

    def __init__(self, home, *command):
        self.started = time.perf_counter()
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
            settings = dict(TERM="xterm-256color", LANG="C.UTF-8", XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
            os.execve(command[0], command, {**os.environ, **settings})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.fd)

    def until(self, text):
        """Returns the milliseconds from the start to this text."""
        seen = b""
        while text not in seen:
            seen += os.read(self.fd, 65536)
        return (time.perf_counter() - self.started) * 1000

    def chunks(self, seconds):
        end = time.perf_counter() + seconds
        found = []
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.fd], [], [], left)[0]:
                found.append(os.read(self.fd, 65536))
        return found

    def field(self, file, name):
        lines = Path(f"/proc/{self.pid}/{file}").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(name))

    def cpu_seconds(self):
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def first_frames(home):
    source = Path(home, "Hello.java")
    source.write_text('class Hello { public static void main(String[] a) { System.out.println("Hello"); } }')
    subprocess.run([str(Path(JAVA).with_name("javac")), source], check=True)
    cases = {
        "hello-world JVM": (b"Hello", home, JAVA, "-cp", home, "Hello"),
        "snake": (b"Play", home, SNAKE),
        "snake play --mode classic": (b"Score", home, SNAKE, "play", "--mode", "classic"),
    }
    times = {name: [] for name in cases}
    for _ in range(21):
        for name, (text, *command) in cases.items():
            with Run(*command) as run:
                times[name].append(run.until(text))
    base = statistics.median(times["hello-world JVM"])
    for name, samples in times.items():
        median = statistics.median(samples)
        print(f"first frame, {name}: {median:.0f} ms, {median / base:.1f}x")


def moves(home, length):
    with Run(home, SNAKE, "play", "--pilot", "greedy", "--seed", "3", "--length", str(length), "--tick", "40") as run:
        run.until(b"quit")
        writes = run.field("io", "syscw")
        frames = run.chunks(8)
        writes = run.field("io", "syscw") - writes
        sizes = [len(frame) for frame in frames if b"Game over" not in frame]
        print(
            f"start length {length}: {statistics.mean(sizes):.0f} bytes a move, at most {max(sizes)};",
            f"{writes} writes for {len(frames)} frames; {run.field('status', 'VmHWM') / 1024:.0f} MB resident",
        )


def idle(home, name, keys):
    with Run(home, SNAKE) as run:
        run.until(b"Play")
        os.write(run.fd, keys)
        run.chunks(1)
        before = run.cpu_seconds()
        output = sum(map(len, run.chunks(10)))
        print(f"{name}: {output} bytes, {(run.cpu_seconds() - before) / 10:.1%} of a core")


if __name__ == "__main__":
    subprocess.run([SNAKE, "--help"], stdout=subprocess.DEVNULL, check=True)
    with tempfile.TemporaryDirectory() as folder:
        first_frames(folder)
        moves(folder, 3)
        moves(folder, 60)
        idle(folder, "menu", b"")
        idle(folder, "paused", b"\rdp")
