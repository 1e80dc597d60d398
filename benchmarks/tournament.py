#!/usr/bin/env python3
"""Measures a tournament of 30 bots in four languages: its own CPU beside theirs, and its memory at ten times the games.

Usage: tournament.py [--games N...] [--bot-cpu MS] [OPTION...], where the options go to `snake tournament`. It needs Linux.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from terminal import SNAKE

# Each language's starter, the text that begins its choice of a move, and code that spends MS milliseconds of CPU before that.
STARTERS = {
    "python": (
        "def choose():\n",
        "    import time\n    until = time.process_time() + MS / 1e3\n    while time.process_time() < until: pass\n",
    ),
    "c": (
        "static const char *choose(void) {\n",
        "for (clock_t until = clock() + MS * CLOCKS_PER_SEC / 1e3; clock() < until;);\n",
    ),
    "javascript": (
        "function choose() {\n",
        "const spent = () => { const cpu = process.cpuUsage(); return cpu.user + cpu.system; };\n"
        "for (const until = spent() + MS * 1e3; spent() < until;);\n",
    ),
    # A Java bot runs in the tournament's process and so counts as its work. It is left as it is.
    "java": ("", ""),
}


class Cost(NamedTuple):
    games: int
    moves: float
    seconds: float
    own: float
    bots: float
    megabytes: float


def write_bots(folder: Path, think: float) -> None:
    for number, (language, (start, thinking)) in enumerate(STARTERS.items()):
        scratch = folder / language
        scratch.mkdir()
        subprocess.run([SNAKE, "bot", "new", language], cwd=scratch, stdout=subprocess.DEVNULL, check=True)
        (starter,) = scratch.iterdir()
        source = starter.read_text()
        assert start in source
        if think and thinking:
            source = ("#include <time.h>\n" if language == "c" else "") + source.replace(
                start, start + thinking.replace("MS", str(think))
            )
        for bot in range(number, 30, len(STARTERS)):
            home = folder / "class" / f"{bot:02}"
            home.mkdir(parents=True)
            (home / starter.name).write_text(source)
            (home / "bot.txt").write_text(f"name: {language} {bot}\nrun: {starter.name}\n")


def play(folder: Path, *options: str) -> Cost:
    with tempfile.TemporaryDirectory() as out, tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        command = [SNAKE, "tournament", str(folder / "class"), "--seed", "1", "--json", "--out", out, *options]
        pid = subprocess.Popen(command, stdout=output).pid
        # Until it is reaped, /proc tells its own time from that of the processes that it has waited for.
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
        own_user, own_system, bots_user, bots_system = (int(count) / os.sysconf("SC_CLK_TCK") for count in ticks)
        _, status, usage = os.wait4(pid, 0)
        output.seek(0)
        result = json.load(output)
        assert status == 0 and not any(bot["problem"] for bot in result["entrants"]), result
        moves = sum(bot["meanMoves"] for bot in result["entrants"]) / len(result["entrants"])
        return Cost(
            result["played"],
            moves,
            time.perf_counter() - started,
            own_user + own_system,
            bots_user + bots_system,
            usage.ru_maxrss / 1024,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--games", type=int, nargs="+", default=[10], help="games a pair; a run for each number")
    parser.add_argument("--bot-cpu", type=float, default=0, help="CPU milliseconds that a bot spends on each move")
    asked, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["XDG_CACHE_HOME"] = temporary
        write_bots(Path(temporary), asked.bot_cpu)
        for games in asked.games:
            cost = play(Path(temporary), "--games", str(games), *options)
            print(
                f"{cost.games:,} games of {cost.moves:.0f} moves in {cost.seconds:.0f} s: its own CPU {cost.own:.1f} s, the bots' "
                f"{cost.bots:.1f} s ({cost.own / cost.bots:.0%}); at most {cost.megabytes:.0f} MB",
                flush=True,
            )
