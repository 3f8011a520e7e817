"""How long `gpudsl verify` takes on the bundled targets, beside z3 given each proof bit by bit."""

import sys
import time
from collections import Counter
from unittest import mock

import z3

import gpudsl
from gpudsl.verify import prover, verify


def timed(model, **options):
    start = time.process_time()
    verdicts = Counter(outcome.verdict for outcome in verify(model, jobs=1, **options))
    return time.process_time() - start, verdicts


def main(names=()):
    exact = prover.Symbolic
    print(f"z3 {z3.get_version_string()}; CPU seconds in one process, and 2 seconds for each proof")
    for name in names or ("nvptx", "gcn", "r600"):
        model = gpudsl.load(name)
        ours, verdicts = timed(model, timeout=2)
        with mock.patch.object(
            prover, "Symbolic", lambda model, features, _: exact(model, features)
        ):
            plain, theirs = timed(model, timeout=2)
        print(
            f"{name}: {verdicts['proved']} proofs in {ours:.1f} s; with no unknown functions, "
            f"{theirs['proved']} in {plain:.1f} s ({plain / ours:.1f} times as long)"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
