"""The second pass: filling in the bytes that waited for symbols."""

from gpudsl.mc.asm.arguments import pack
from gpudsl.mc.asm.log import MAX_ERRORS, THOROUGH_ERRORS
from gpudsl.mc.asm.program import TEXT, Fixup, Program
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.syntax.explain import Explainer, misses_of
from gpudsl.mc.syntax.matcher import attempt
from gpudsl.mc.syntax.symbols import Fault, NoFunction


def resolve_fixups(program: Program, explainer: Explainer) -> None:
    program.symbols.complete, log = True, program.log
    for fixup in program.fixups:
        if log.errors >= MAX_ERRORS:
            return
        (line, start, end, term), is_written = fixup.expression, fixup.section.name == TEXT
        try:
            if isinstance(fixup.kind, Opcode):
                data = _encode(fixup, fixup.kind, explainer, log.errors < THOROUGH_ERRORS)
            else:
                data = pack(line, line.resolve(term, start, end), fixup.size, start, end)
        except Fault as fault:
            if is_written or not isinstance(fault, NoFunction):  # it may be the platform's
                log.add(fault, fixup.position)
            continue
        fixup.section.data[fixup.offset : fixup.offset + len(data)] = data
        while line.warnings and is_written:
            log.add(line.warnings.pop(0), fixup.position, "warning")


def _encode(fixup: Fixup, opcode: Opcode, explainer: Explainer, thorough: bool) -> bytes:
    line, at = fixup.expression[:2]
    line.end = fixup.offset + fixup.size
    if (encoded := attempt(opcode, line, at)) and len(encoded[1]) == fixup.size:
        return encoded[1]
    if encoded:
        raise Fault("asm-symbol", "the value of a later symbol changes this instruction's size")
    fault = explainer.summarise(line, misses_of(opcode, line, at), opcode.mnemonic)
    if not fault.hint and thorough:  # it may be a misspelt keyword
        line.takes_symbols = False
        fault.hint = explainer.summarise(line, misses_of(opcode, line, at), opcode.mnemonic).hint
    raise fault
