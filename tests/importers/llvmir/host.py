"""Runs LLVM IR on this machine with llvmlite's JIT, one thread at a time."""

import ctypes
import ctypes.util
import re
import zlib

import llvmlite.binding as llvm

# Older C runtimes cannot round to bfloat. No test gives this a NaN.
PRELUDE = """
declare i32 @stand_in(ptr, i32, i32, i32, i32, i32)
define half @__truncsfbf2(float %x) {
  %bits = bitcast float %x to i32
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %half = add i32 %odd, 32767
  %sum = add i32 %bits, %half
  %rounded = lshr i32 %sum, 16
  %short = trunc i32 %rounded to i16
  %result = bitcast i16 %short to half
  ret half %result
}
"""


def stand_in(name, args, registers):
    """Both sides run each `llvm.nvvm` intrinsic as this, so its name and operands must agree."""
    if name.startswith("read.ptx.sreg."):
        return registers.get(name.removeprefix("read.ptx.sreg."), 1)
    if name == "mulhi.ui":
        return args[0] * args[1] >> 32
    mixed = zlib.crc32(repr((name, [int(arg) for arg in args])).encode())
    # As a float, from 0.5 to 2.
    return mixed & 1 if re.search(r"vote\.a|red\.(or|and)", name) else mixed >> 8 | 0x3F000000


def _shim(found):
    """A function in place of an intrinsic, which passes its operands' bits to Python."""
    result, name = found[1], found[2]
    kinds = [part.split()[0] for part in found[3].split(", ") if part]
    body, passed = [], []
    for index, kind in enumerate([*kinds, "", "", "", ""][:4]):
        if kind in ("i1", "float"):
            body.append(
                f"%b{index} = {'zext' if kind == 'i1' else 'bitcast'} {kind} %a{index} to i32"
            )
        passed.append(f"i32 {'0' if not kind else f'%a{index}' if kind == 'i32' else f'%b{index}'}")
    body.append(f"%r = call i32 @stand_in(ptr @name.{name}, i32 {len(kinds)}, {', '.join(passed)})")
    if result != "void":
        body.append(f"%s = {'trunc' if result == 'i1' else 'bitcast'} i32 %r to {result}")
    body.append("ret void" if result == "void" else f"ret {result} %s")
    parameters = ", ".join(f"{kind} %a{index}" for index, kind in enumerate(kinds))
    text = f'@name.{name} = constant [{len(name) + 1} x i8] c"{name}\\00"\n'
    return f"{text}define {result} @nvvm.{name}({parameters}) {{\n" + "\n".join(body) + "\n}"


class Host:
    def __init__(self, text):
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        for library in ("m", "gcc_s"):
            llvm.load_library_permanently(ctypes.util.find_library(library))
        self.registers = {}
        word = ctypes.c_uint32
        self._callback = ctypes.CFUNCTYPE(word, ctypes.c_char_p, *[word] * 5)(
            lambda name, count, *args: stand_in(name.decode(), args[:count], self.registers)
        )
        llvm.add_symbol("stand_in", ctypes.cast(self._callback, ctypes.c_void_p).value)
        text = re.sub(r"(?m)^(target|attributes|!llvm\.|@llvm\.).*| #\d+| ptx_kernel", "", text)
        text = re.sub(r"(?m)^declare .*?(\w+) @llvm\.nvvm\.([\w.]+)\((.*)\)$", _shim, text)
        text = re.sub(r"range\(i32 \d+, \d+\)", "", text).replace("@llvm.nvvm.", "@nvvm.")
        text = re.sub(
            r"external (.*addrspace\(3\) global) \[0 x (\w+)\]", r"\1 [999 x \2] undef", text
        )
        machine = llvm.Target.from_default_triple().create_target_machine(opt=0)
        module = llvm.parse_assembly(text + PRELUDE)
        module.verify()
        self._engine = llvm.create_mcjit_compiler(module, machine)
        self._engine.finalize_object()

    def call(self, name, args):
        """A bytearray is passed by address and may be written; the rest are ctypes values."""
        buffers = {n: _aligned(arg) for n, arg in enumerate(args) if isinstance(arg, bytearray)}
        values = [ctypes.byref(buffers[n]) if n in buffers else arg for n, arg in enumerate(args)]
        ctypes.cast(self._engine.get_function_address(name), ctypes.CFUNCTYPE(None))(*values)
        for index, buffer in buffers.items():
            args[index][:] = buffer.raw


def _aligned(data):
    room = ctypes.create_string_buffer(len(data) + 64)
    buffer = (ctypes.c_char * len(data)).from_buffer(room, -ctypes.addressof(room) % 64)
    buffer.raw = bytes(data)
    return buffer
