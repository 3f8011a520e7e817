"""Kernels of PTX around a few lines."""

START = ".version 8.7\n.target sm_90\n.address_size 64\n"


def kernel(body, arrays=1, before=""):
    """`%rd0` and on have the arrays' addresses, and `%r0` the thread's index."""
    parameters = ", ".join(f".param .u64 p{n}" for n in range(arrays))
    loads = " ".join(f"ld.param.u64 %rd{n}, [p{n}];" for n in range(arrays))
    registers = ".reg .pred %p<9>; .reg .b16 %rs<9>; .reg .b32 %r<40>; .reg .b64 %rd<40>;"
    head = f".entry k({parameters}) {{ {registers} {loads} mov.u32 %r0, %tid.x;"
    return f"{START}{before} {head}\n{body}\n}}\n"


def own(array, size):
    """Moves an array's address on to the thread's element."""
    return f"mad.wide.u32 %rd{array}, %r0, {size}, %rd{array};"
