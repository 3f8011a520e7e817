"""Features, processors, registers and classes in TableGen."""

from __future__ import annotations

import graphlib
import textwrap

from gpudsl.export.td.document import Document, heading, listed, string


def features(document: Document) -> list[str]:
    model, name = document.model, document.feature_name
    named = {feature.name: feature for feature in model.features}
    lines = heading("Features")
    order = graphlib.TopologicalSorter({f.name: f.implies for f in model.features}).static_order()
    for feature in map(named.__getitem__, order):
        fields = map(
            string, (feature.name, f"Has{name[feature.name]}", "true", feature.description)
        )
        implies = listed(name[other] for other in feature.implies)
        lines.append(
            f"def {name[feature.name]} : SubtargetFeature<{', '.join(fields)}, {implies}>;"
        )
    return lines


def processors(document: Document) -> list[str]:
    """They follow their machine models."""
    name, lines = document.feature_name, []
    models = {
        cpu: record for record, m in document.view.machine_models.items() for cpu in m.processors
    }
    for cpu in document.model.processors:
        scheduled = models.get(cpu.name, "NoSchedModel")
        enabled = listed(name[feature] for feature in cpu.features)
        lines.append(f"def : ProcessorModel<{string(cpu.name)}, {scheduled}, {enabled}>;")
    return lines


def sub_indexes(document: Document) -> list[str]:
    """Call it last: registers and patterns name these as they go."""
    lines = []
    for name, bits, offset in document.view.sub_indexes:
        lets = f"let Namespace = {string(document.view.target)};"
        if name in document.covering:
            lets += f" let CoveringSubRegIndices = {listed(document.covering[name])};"
        lines.append(f"def {name} : SubRegIndex<{bits}, {offset}> {{ {lets} }}")
    return lines


def registers(document: Document) -> list[str]:
    view = document.view
    base, name = f"{view.target}Reg", view.register_name
    lines = [
        *heading("Registers"),
        f"class {base}<string text, bits<16> number, list<Register> parts = [],",
        "    list<SubRegIndex> indexes = []> : Register<text> {",
        f"  let Namespace = {string(view.target)};",
        "  let HWEncoding = number;",
        "  let SubRegs = parts;",
        "  let SubRegIndices = indexes;",
        "  let CoveredBySubRegs = !not(!empty(parts));",
        "}",
    ]
    parts = {key: register.parts for key, register in view.registers.items()}
    first_with: dict[tuple[str, ...], str] = {}
    for key in graphlib.TopologicalSorter(parts).static_order():
        register = view.registers[key]
        fields = [string(register.asm), str(view.code_of(key))]
        if inside := view.parts_of(key):
            fields += listed(name[part] for part, _ in inside), listed(index for _, index in inside)
        lets = [f"let AltNames = {listed(map(string, register.aliases))};"] * bool(register.aliases)
        if inside and first_with.setdefault(register.parts, key) != key:
            # TableGen finds a tuple in a wider one by its parts, so only one may claim them.
            lets.append("let CoveredBySubRegs = false;")
        end = f" {{ {' '.join(lets)} }}" if lets else ";"
        lines.append(f"def {name[key]} : {base}<{', '.join(fields)}>{end}")
        if len({code.value for code in register.codes}) > 1 and not inside:
            codes = ", ".join(f"{c.value} with {' '.join(c.requires)}" for c in register.codes)
            document.hook("encoder", name[key], f"the register's code varies: {codes}")
    lines.append("")
    for key, group in view.classes.items():
        members = ", ".join(name[member] for member in group.members)
        members = textwrap.fill(members, 100, initial_indent=" " * 4, subsequent_indent=" " * 4)
        head = f"RegisterClass<{string(view.target)}, {listed(group.types)}, {group.bits}, (add"
        lines += [f"def {group.name} : {head}", f"{members})> {{ let Size = {group.bits}; }}"]
        if key in view.model.class_named and view.model.class_named[key].recode is not None:
            document.hook("encoder", group.name, "registers have other codes in this class")
    return lines
