"""Deal hands through faults and check the promise: `python -m tools.simulator --hands N --seed N`."""

import argparse
import asyncio
import logging
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from games.variants import VARIANTS
from tools.simulator.fault_run import FaultRun

HANDS_A_NIGHT = 1_000  # Each night has its own seed and database, so a failure is quick to reproduce.
_MEMORY_DISK = Path("/dev/shm")


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.simulator", description=__doc__)
    parser.add_argument("--hands", type=int, default=HANDS_A_NIGHT)
    parser.add_argument("--seed", type=int, default=1, help="of the first night; each night adds one")
    parser.add_argument("--field", type=int, default=0, help="play only tournaments, of up to this many")
    parser.add_argument("--trouble", type=float, default=1, help="how many times as often things go wrong")
    arguments = parser.parse_args()
    logging.getLogger().setLevel(logging.ERROR)
    tally, seed = Counter(), arguments.seed
    while (left := arguments.hands - tally["hands"]) > 0:
        hands = min(left, HANDS_A_NIGHT)
        try:
            with tempfile.TemporaryDirectory(dir=_MEMORY_DISK if _MEMORY_DISK.is_dir() else None) as folder:
                night = FaultRun(Path(folder) / "poker.db", seed, arguments.trouble, field=arguments.field)
                tally += asyncio.run(night.run(hands))
        except Exception:
            print(
                f"Failed. To reproduce, with the same other options: --hands {hands} --seed {seed}",
                file=sys.stderr,
            )
            raise
        print(f"seed {seed}: {tally['hands']:,} hands so far", file=sys.stderr)
        seed += 1
    tally.update({f"hands of {game}": 0 for game in VARIANTS})  # A game that never came up is listed too.
    for what, count in sorted(tally.items()):
        print(f"{count:>12,}  {what}")
    print(f"The promise held for {tally['hands']:,} hands, in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
