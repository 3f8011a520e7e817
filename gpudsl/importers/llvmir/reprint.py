"""LLVM reads, verifies and prints a module. As a script: from standard input to standard output."""

import sys

BITCODE = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")


def reprint(data: bytes) -> str:
    """Raises RuntimeError with LLVM's message."""
    import llvmlite.binding as llvm

    context = llvm.create_context()
    if data.startswith(BITCODE):
        module = llvm.parse_bitcode(data, context)
    else:
        module = llvm.parse_assembly(data.decode(), context)
    with module:
        module.verify()
        return str(module)


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(reprint(sys.stdin.buffer.read()).encode())
    except (RuntimeError, UnicodeError) as fault:
        sys.exit(str(fault))
