"""llvm-mca's cycles for many blocks at once, beside ours."""

import json
import subprocess

from tests.reference import tool


def compared_with_mca(estimator, blocks, iterations, *options, env=None):
    """Our cycles, llvm-mca's, and the block."""
    text = "".join(f"# LLVM-MCA-BEGIN\n{block}# LLVM-MCA-END\n" for block in blocks)
    command = [tool("llvm-mca-22"), *options, f"-iterations={iterations}", "--json"]
    command += ["--all-views=false", "--summary-view"]
    done = subprocess.run(command, input=text, capture_output=True, text=True, env=env, check=True)
    theirs = [each["SummaryView"]["TotalCycles"] for each in json.loads(done.stdout)["CodeRegions"]]
    ours = [estimator.estimate(block, iterations=iterations)[0].cycles for block in blocks]
    return list(zip(ours, theirs, blocks, strict=True))
