"""Run the daemon in the foreground."""

import argparse
import os
from pathlib import Path

from .code import CODE_FOLDER, code_stamp
from .home import Home


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m hexcoach.daemon", description=__doc__)
    parser.add_argument("--service", action="store_true", help="never exit for being idle")
    parser.add_argument("--home", type=Path, help="the same as HEXCOACH_HOME")
    args = parser.parse_args()
    if args.home:
        os.environ["HEXCOACH_HOME"] = str(args.home)
    # Before NumPy loads: our matrices are small, and BLAS threads would only add memory and jitter.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.umask(0o077)
    stamp = code_stamp(CODE_FOLDER)  # first, so that a change during the imports counts
    from .startup.serve import run_daemon

    run_daemon(Home.find(), args.service, stamp)


if __name__ == "__main__":
    main()
