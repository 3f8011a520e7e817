"""The faults of a target that is to be a compiler back end."""

from gpudsl.diagnostics.catalogue.entry import ErrorCode

ENTRIES = (
    ErrorCode(
        "abi-conflict",
        "The `Abi` gives a register two jobs that exclude each other, such as argument and "
        "callee-saved.",
        found_by="input",
    ),
    ErrorCode(
        "backend-incomplete",
        "The target lacks something that a compiler needs. `check` warns of it, and "
        "`--format llvm-backend` refuses.",
        found_by="input",
    ),
)
