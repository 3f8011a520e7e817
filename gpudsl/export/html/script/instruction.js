// The page of an instruction, and of one of its operands.

const opcodeText = variant => variant.opcode === null ? "" : `${variant.opcode} (${hex(variant.opcode)})`;
const formatLink = layout => layout && link(["format", layout.name]);
const featureOf = need => element("span", { title: features.get(need.replace(/^!/, "")) ?? "" }, need.replace(/^!/, "not "));

function exampleOf({ example }) {
  if (!example) return null;
  const how = example.bytes.length ? ["Assembled for ", example.cpu] : "As the instruction selector prints it";
  return element("div", { className: "example" },
    element("code", { className: "line" }, example.line),
    example.bytes.length > 0 && element("code", { className: "bytes" }, example.bytes.join(" ")),
    element("small", {}, how));
}

function encodingOf(variant, { form, value } = variant) {
  const { layout } = form;
  const names = new Set(form.operands.map(operand => operand.name));
  const heldBy = name => names.has(name) ? element("a", { href: operandAddress(variant, name) }, breakable(name)) : name;
  return layout && [
    diagram(layout, value, heldBy),
    layout.cases.map(([title, mask, fixed, words]) => [note(title), diagram({ words, mask }, fixed, heldBy)]),
    layout.trailers.map(each => note(each)),
  ];
}

// Those that can be left out come second, and folded if there are many.
function operandsOf(variant) {
  const listed = operands => grid(["name", "", "type", "takes", "default"], operands.map(operand => [
    element("a", { href: operandAddress(variant, operand.name) }, operand.name),
    operand.isResult ? "out" : "in", operand.type, takesOf(operand), operand.initial]), "operands");
  const { operands } = variant.form;
  const modifiers = operands.filter(each => each.kind === "immediate" && each.initial !== "");
  return modifiers.length < 3 ? listed(operands) : [
    listed(operands.filter(each => !modifiers.includes(each))),
    disclosure(`Modifiers (${modifiers.length})`, () => listed(modifiers)),
  ];
}

function variantBody(variant) {
  const { form } = variant;
  const part = (title, ...children) => children.flat(Infinity).some(Boolean) && [element("h4", {}, title), children];
  return [
    syntaxOf(variant),
    exampleOf(variant),
    facts([["also spelt", commas(variant.spellings.slice(1).map(word => code(word)))]]),
    part("Encoding", form.layout && element("p", { className: "opcode" },
      "Format ", formatLink(form.layout), variant.opcode !== null && [", opcode ", element("b", {}, opcodeText(variant))],
      `, ${counted(form.layout.size, "byte")}. `, element("small", {}, `Mask ${form.layout.mask}, value ${variant.value}.`)),
    encodingOf(variant)),
    part("Operands", operandsOf(variant)),
    part("Rules", form.rules.length > 0 && element("ul", {}, form.rules.map(rule => element("li", {}, prose(rule))))),
    variant.views.map(view => part(view.role, syntaxOf(variant, view),
      view.form.layout !== form.layout && encodingOf(variant, view))),
  ];
}

function behaviourBody(index) {
  const [body, called, isPattern] = table("behaviours")[index];
  return [
    element("pre", { className: "behaviour" }, text(body)),
    isPattern && note("This is what its pattern says."),
    called.length > 0 && disclosure(`What it calls (${called.length})`,
      () => called.map(each => element("pre", { className: "behaviour" }, text(each)))),
  ];
}

const MOST_PHRASES = 6;

function timingBody(index) {
  const listed = phrases => element("ul", { className: "phrases" }, phrases.map(each => element("li", {}, prose(text(each)))));
  return facts(table("timings")[index].map((phrases, kind) => [target.timingTitles[kind],
    phrases.length > MOST_PHRASES ? disclosure(`${phrases.length} rules`, () => listed(phrases)) : phrases.length > 0 && listed(phrases)]));
}

// One of them stands alone. Of several, each has a title, and the first for each processor is open.
function perPlace(placed, body, { className = "", always = false } = {}) {
  const cpus = [state.cpu, state.other].filter((cpu, index) => cpu || !index);
  const shown = new Map();
  for (const cpu of cpus) {
    on(cpu, placed).forEach((each, index) => {
      const before = shown.get(each);
      const titles = [...before?.titles ?? [], placeTitle(each.place, cpu)];
      shown.set(each, { titles, open: before?.open || !index });
    });
  }
  if (shown.size === 1 && !always && !state.other) return body([...shown.keys()][0]);
  return [...shown].map(([each, { titles, open }]) =>
    disclosure(`On ${titles.join(" and ")}`, () => body(each), { className, open }));
}

function processorsSection(row) {
  const rows = row.variants.map(variant => {
    const cpu = [...processors.keys()].find(name => variant.place.has(name));
    const here = state.cpu && variant.place.has(state.cpu);
    const words = variant.place.words || "no processor as it comes";
    return [here ? element("b", {}, words) : cpu ? link([row.name], words, { cpu }) : words,
      variant.mnemonic, formatLink(variant.form.layout), opcodeText(variant)];
  });
  return section("Processors", grid(["on", "mnemonic", "format", "opcode"], rows, "processors"));
}

function differencesNote(row) {
  if (!state.cpu) return null;
  const menu = comparisonMenu(`Compare ${state.cpu} with`);
  if (!state.other) return menu;
  const lacking = [state.cpu, state.other].filter(cpu => !on(cpu, row.variants).length);
  const found = lacking.length ? lacking.map(cpu => `${cpu} does not have it`) :
    differences(row, state.cpu, state.other).map(([aspect, how]) => how ? `${aspect} ${how}` : aspect);
  return [menu, element("p", { className: "differences" },
    found.length ? `What differs: ${found.join("; ")}.` : "It is the same on both.")];
}

function instructionPage(row) {
  const { facts: factsIndex, behaviours, timings, patterns, patternCount, related, source, opcode } = row.details;
  const [reads, writes, needs, flags, attributes] = table("facts")[factsIndex];
  const here = on(state.cpu, row.variants);
  const alike = new Set(here.flatMap(variant => variant.spellings)
    .flatMap(word => mnemonicsOn(state.cpu).get(word.toLowerCase()) ?? []).map(variant => variant.row));
  alike.delete(row);
  const shared = other => [...row.name, ""].findIndex((letter, index) => other.name[index] !== letter);
  const nearestFirst = [...alike].sort((a, b) => shared(b) - shared(a));
  return {
    title: row.name,
    row,
    content: [
      element("p", { className: "lead" }, prose(row.description)),
      state.cpu && !here.length && element("p", { className: "warning" }, `${state.cpu} does not have it.`),
      facts([
        ["other forms", alike.size > 0 && folded(nearestFirst, rows => commas(rows.map(each => instructionLink(each))))],
        ["also reads", commas(reads.map(each => code(each)))],
        ["also writes", commas(writes.map(each => code(each)))],
        ["needs", commas(needs.map(featureOf))],
      ]),
      state.other && differencesNote(row),
      perPlace(row.variants, variantBody, { className: "variant", always: true }),
      section("Behaviour", perPlace(behaviours, each => behaviourBody(each.index))),
      section("Timing and hazards", perPlace(timings, each => timingBody(each.index))),
      processorsSection(row),
      !state.other && differencesNote(row),
      section("For compiler writers", facts([
        ["LLVM opcode", String(opcode)],
        ["flags", flags.join(", ")],
        ["attributes", attributes.join(", ")],
        ...related.map(([relation, name]) => [relation, instructionLink(byName.get(name))]),
        ["defined at", text(source)],
      ]), patternCount > 0 && disclosure(`Patterns (${patternCount})`, () => [
        patterns.map(index => table("patterns")[index]).map(([pattern, place]) =>
          element("pre", {}, pattern, "\n", element("small", {}, place))),
        patternCount > patterns.length && note(`There are ${patternCount - patterns.length} more.`),
      ])),
    ],
  };
}

const KINDS = {
  register: "A register operand. Its field holds the register's code.",
  immediate: "An immediate. Its value is part of the instruction.",
  symbol: "The address of a symbol.",
  label: "The label of another instruction.",
};

function operandPage(name, operandName) {
  const row = byName.get(name);
  const variants = row ? on(state.cpu, row.variants) : [];
  const having = variants.filter(each => each.form.operands.some(operand => operand.name === operandName));
  const variant = having.find(each => String(each.number) === state.variant) ?? having[0];
  if (!variant) return null;
  const operand = variant.form.operands.find(each => each.name === operandName);
  const spellings = variant.form.syntax.flatMap(each => each.spellings).filter(([fields]) => fields.includes(operandName));
  const cells = (variant.form.layout?.words ?? []).flatMap(index => table("words")[index])
    .filter(([, , , content, constant]) => !constant && content.split(/\W+/).includes(operandName));
  return {
    title: `${operandName} of ${name}`,
    row,
    content: [
      element("p", { className: "lead" }, KINDS[operand.kind]),
      facts([
        [operand.isResult ? "result of" : "input of", [instructionLink(row), ` on ${placeTitle(variant.place)}`]],
        ["type", operand.type],
        ["takes", takesOf(operand)],
        ["default", operand.initial],
        ["lies in", cells.map(([field, high, low]) =>
          `${high === low ? "bit " : `bits ${high}:`}${low}${field && ` (${field})`}`).join(", ")],
      ]),
      section("Every spelling", [...new Set(spellings.map(([, index]) => index))]
        .map(index => grammarOf(variant, [table("grammars")[index]], variant, false))),
      operand.codes !== null && table("codes")[operand.codes].map(([bits, runs]) =>
        section(`Codes of ${bits}`, grid(RUN_HEADER, runs.map(runCells)))),
      operand.group && section(["Registers of ", link(["class", operand.group])], registersOf(classes().get(operand.group))),
      operand.constants !== null && section("Constants", constantsOf(table("constants")[operand.constants])),
    ],
  };
}
