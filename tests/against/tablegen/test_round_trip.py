"""A bundled target, exported as TableGen, dumped by llvm-tblgen and imported again."""

import pytest

from gpudsl.export.td import files
from gpudsl.importers.tablegen.dump import read_dump
from gpudsl.importers.tablegen.importer import import_dump
from tests.reference import sweep, tool

pytestmark = pytest.mark.llvm


def is_shorter(instruction):
    return instruction.name.lstrip("z").startswith("short")


def descriptors(model):
    return {
        i.opcode: (
            len(i.operands),
            i.num_defs,
            i.size,
            i.flags,
            i.ts_flags,
            len(i.uses),
            len(i.defs),
        )
        for i in model.instructions
        if not is_shorter(i)
    }


def encodings(model, cpu):
    """By opcode: the size, the fixed bits, and the operand and bit that each other bit holds."""
    found, features = {}, model.features_of(cpu)
    for each in model.instructions:
        variant = model.variant_of(each, features)
        encoding = variant and model.forms[variant.form].encoding
        if encoding and "Pseudo" not in each.flags and not is_shorter(each):
            held = {
                piece.at + n: (each.operands.index(piece.field), piece.low + n)
                for piece in encoding.pieces
                for n in range(piece.width)
            }
            # TableGen has no bit that is written as 1 and ignored when read, so it is fixed there.
            mask, value = map(encoding.written, (encoding.mask, variant.value))
            found[each.opcode] = encoding.size, mask, value, held
    return found


@pytest.mark.parametrize("name", sweep(["r600", "gcn"], quick=["r600"]))
def test_descriptors_and_encodings_come_back(name, bundled, tmp_path):
    model = bundled(name)
    path, text = next(iter(files(model).items()))
    (tmp_path / path).write_text(text)
    back = import_dump(read_dump(tmp_path / path, tblgen=tool("llvm-tblgen-22"))).model
    assert len(model.instructions) > 50
    assert descriptors(back) == descriptors(model)
    for cpu in (processor.name for processor in model.processors):
        ours, theirs = encodings(model, cpu), encodings(back, cpu)
        # A predicate such as `a || b && c` comes back as a hook, which no processor is held to.
        hooked = {each.opcode for each in back.instructions if "Has_" in " ".join(each.hooks)}
        assert ours.keys() ^ theirs.keys() <= hooked, cpu
        for opcode, encoding in ours.items():
            assert theirs[opcode] == encoding, (cpu, opcode)
