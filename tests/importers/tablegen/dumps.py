"""Builds small dumps in the form that `llvm-tblgen --dump-json` gives them."""

import json


def ref(name):
    return {"kind": "def", "def": name, "printable": name}


def dag(operator, *args):
    """An argument is a dag, a number, or text such as `GPR:$a`."""

    def argument(arg):
        if not isinstance(arg, str):
            return [arg, None]
        record, _, name = arg.partition(":$")
        return [ref(record), name or None]

    shown = ", ".join(arg["printable"] if isinstance(arg, dict) else str(arg) for arg in args)
    return {
        "kind": "dag",
        "operator": ref(operator),
        "args": [argument(arg) for arg in args],
        "printable": f"({operator} {shown})",
    }


def bits(value, count):
    return [value >> index & 1 for index in range(count)]


def field(name, count):
    return [{"kind": "varbit", "var": name, "index": index} for index in range(count)]


class Records(dict):
    def add(self, name, classes, **fields):
        self[name] = {"!name": name, "!superclasses": classes.split(), **fields}

    def instruction(self, name, opcode, asm, pattern=None, **fields):
        defaults = {
            "!locs": [f"Mini.td:{opcode + 10}"],
            "Namespace": "Mini",
            "OutOperandList": dag("outs", "GPR:$dst"),
            "InOperandList": dag("ins", "GPR:$a", "GPR:$b"),
            "AsmString": asm,
            "Pattern": [dag("set", "i32:$dst", pattern)] if pattern else [],
            "Inst": bits(opcode, 10) + field("dst", 2) + field("a", 2) + field("b", 2),
            "Size": 2,
        }
        self.add(name, "Instruction Binary", **defaults | fields)

    def fragment(self, name, *bodies, **fields):
        operands = dag("ops", "node:$a", "node:$b")
        self.add(name, "PatFrags", Operands=operands, Fragments=bodies, **fields)

    def encode(self):
        instances = {}
        for name, record in self.items():
            for class_name in record["!superclasses"]:
                instances.setdefault(class_name, []).append(name)
        return json.dumps({"!instanceof": instances, **self}).encode()


def mini():
    """A target of four registers, ADD and SUB."""
    records = Records()
    records.add("Mini", "Target", InstructionSet=ref("Info"))
    records.add("Info", "InstrInfo")
    records.add("i32", "ValueType", Size=32)
    for number in range(4):
        records.add(f"R{number}", "Register", AsmName=f"r{number}", HWEncoding=bits(number, 16))
    members = dag("add", "R0", "R1", "R2", "R3")
    records.add("GPR", "RegisterClass", RegTypes=[ref("i32")], MemberList=members)
    for operand in (1, 2):
        same = "SDTypeConstraint SDTCisSameAs"
        records.add(f"same{operand}", same, OperandNum=0, OtherOperandNum=operand)
    constraints = [ref("same1"), ref("same2")]
    records.add("Bin", "SDTypeProfile", NumResults=1, NumOperands=2, Constraints=constraints)
    for opcode, name in enumerate(("add", "sub"), 1):
        records.add(name, "SDNode", Opcode=f"ISD::{name.upper()}", TypeProfile=ref("Bin"))
        asm = f"{name} $dst, $a, $b"
        records.instruction(name.upper(), opcode, asm, dag(name, "i32:$a", "i32:$b"))
    records["ADD"]["isCommutable"] = 1
    return records
