"""Intrinsics in the `.td` export. Run as a program, this writes the table of them again."""

import json
import subprocess
from pathlib import Path

import pytest

from gpudsl.export import td
from tests.reference import tool

pytestmark = pytest.mark.llvm

TABLE = Path(td.__file__).with_name("intrinsics22.json")
PREFIXES = ("", "nvvm", "amdgcn", "r600")
PLACES = {"IntrArgMemOnly", "IntrInaccessibleMemOnly", "IntrInaccessibleMemOrArgMemOnly"}


def signature(records, record):
    def type_of(reference):
        held = records[reference["def"]]
        name = held["VT"]["def"]
        return "*" if held["isAny"] or name == "OtherVT" else name

    properties = [records[each["def"]] for each in record["IntrProperties"]]
    names = {each["!name"] for each in properties}
    constants = {each["ArgNo"] - 1 for each in properties if "ImmArg" in each["!superclasses"]}
    operands = [type_of(t) + "!" * (n in constants) for n, t in enumerate(record["ParamTypes"])]
    flags = {
        "MayLoad": not names & {"IntrNoMem", "IntrWriteMem"},
        "MayStore": not names & {"IntrNoMem", "IntrReadMem"},
        "UnmodeledSideEffects": "IntrHasSideEffects" in names
        or not names & {"IntrNoMem", "IntrReadMem", "IntrWriteMem", *PLACES},
    }
    held = [flag for flag, has in flags.items() if has]
    return [[type_of(each) for each in record["RetTypes"]], operands, held]


def table():
    includes = subprocess.check_output([tool("llvm-config-22"), "--includedir"], text=True).strip()
    command = [tool("llvm-tblgen-22"), f"-I{includes}", "--dump-json"]
    records = json.loads(subprocess.check_output([*command, f"{includes}/llvm/IR/Intrinsics.td"]))
    groups = {}
    for name in sorted(records["!instanceof"]["Intrinsic"]):
        record, word = records[name], name.removeprefix("int_")
        if record["TargetPrefix"] in PREFIXES:
            own = record["LLVMName"] not in ("", f"llvm.{word.replace('_', '.')}")
            entry = word + f"={record['LLVMName']}" * own
            groups.setdefault(json.dumps(signature(records, record)), []).append(entry)
    rows = (f"[{key}, {json.dumps(' '.join(names))}]" for key, names in groups.items())
    return "[\n" + ",\n".join(rows) + "\n]\n"


@pytest.mark.exhaustive
def test_the_table_is_what_llvm_has():
    assert TABLE.read_text() == table()


if __name__ == "__main__":
    TABLE.write_text(table())
