// The pages of the target, its register classes, constants and formats.

function registersOf(group) {
  const runs = group.runs.map(([place, ...run]) => ({ place: placeAt(place), run }))
    .filter(each => each.place.has(state.cpu));
  if (!group.runs.length) return note("Its registers are virtual: ", code(`${group.prefix}1`), ", ", code(`${group.prefix}2`), " and so on.");
  const where = place => state.cpu ? place.options.has(state.cpu) && placeTitle(place) : place.words;
  return grid([...RUN_HEADER, "on"], runs.map(({ place, run }) => [...runCells(run), where(place)])) ||
    note(`${state.cpu} has none of them.`);
}

function classPage(name) {
  const group = classes().get(name);
  if (!group) return null;
  const links = names => commas(names.map(each => link(["class", each])));
  const users = instructionsOn(state.cpu).filter(row =>
    on(state.cpu, row.variants).some(variant => variant.form.operands.some(operand => operand.group === name)));
  return {
    title: name,
    content: [
      element("p", { className: "lead" }, "A register class: the registers that an operand may name. ", prose(group.description)),
      facts([
        ["holds", group.types.join(", ")],
        ["includes", links(group.includes)],
        ["part of", links(table("classes").filter(each => each.includes.includes(name)).map(each => each.name))],
        ["used by", users.length > 0 && folded(users, rows => commas(rows.map(row => instructionLink(row))))],
      ]),
      section("Registers and their codes", registersOf(group)),
    ],
  };
}

function constantsOf({ integers, floats, notes, type }) {
  return [
    grid([...RUN_HEADER, `bits as ${type}`], [
      ...integers.map(run => [...runCells(run), ""]),
      ...floats.map(([written, number, bits]) => [...runCells([written, written, number, number, 1]), bits]),
    ]),
    element("ul", {}, notes.map(each => element("li", {}, prose(each)))),
  ];
}

function constantsPage(index) {
  const constants = /^\d+$/.test(index) && table("constants")[index];
  return constants && {
    title: `Constants of ${constants.bits} bits`,
    content: [
      element("p", { className: "lead" },
        "An inline constant has a code of its own in the operand's field. A literal is any other number, and is stored apart."),
      constantsOf(constants),
    ],
  };
}

const formatsOn = remembered(cpu => Map.groupBy(
  instructions.flatMap(row => on(cpu, row.variants)).filter(variant => variant.form.layout),
  variant => variant.form.layout.name));

function formatPage(name) {
  const variants = formatsOn(state.cpu).get(name);
  if (!variants) return null;
  const [first] = variants;
  const sorted = [...Map.groupBy(variants, each => `${each.opcode} ${each.row.name}`).values()]
    .sort(([a], [b]) => Number((a.opcode ?? 0n) - (b.opcode ?? 0n)));
  return {
    title: name,
    content: [
      element("p", { className: "lead" }, `A format of ${counted(first.form.layout.size, "byte")}.`),
      note("As ", instructionLink(first.row), ` fills it on ${placeTitle(first.place)}:`),
      encodingOf(first),
      !state.cpu && processors.size > 1 && note("Opcodes differ between processors. Choose one to see its own."),
      section("Opcodes", grid(["opcode", "instruction", "mnemonic", ""], sorted.map(([variant]) => [
        opcodeText(variant), instructionLink(variant.row), variant.mnemonic,
        element("span", { className: "prose" }, prose(variant.row.description))]), "opcodes")),
    ],
  };
}

function homePage() {
  const processor = processors.get(state.cpu);
  const keys = words => words.split(/\*(.+?)\*/).map((part, index) => index % 2 ? element("kbd", {}, part) : part);
  const sample = instructionsOn(state.cpu).flatMap(row => on(state.cpu, row.variants).slice(0, 1)).find(each => each.example);
  const links = (kind, names) => names.length > 0 && element("p", { className: "links" }, commas(names.map(name => link([kind, name]))));
  return {
    title: "",
    heading: processor ? `${target.name} on ${processor.name}` : target.name,
    content: [
      element("p", { className: "lead" }, prose(target.description)),
      element("p", {}, `${counted(instructionsOn(state.cpu).length, "instruction")}. Search for a mnemonic or some words, or paste a line`,
        sample ? [" such as ", link([sample.row.name], code(sample.example.line), { query: sample.example.line }), "."] : "."),
      element("p", {}, keys("*/* goes to the search, *↑* and *↓* walk the list, and *Enter* opens an instruction. " +
        "The keys then scroll its page, and *Esc* goes back to the search.")),
      processor && [
        facts([["processor", processor.description], ["options", commas(processor.options.map(featureOf))]]),
        element("p", {}, link(["compare"], `What differs between ${processor.name} and another processor`)),
        disclosure(`Its features (${processor.features.length})`, () =>
          grid(["feature", ""], processor.features.map(name => [name, element("span", { className: "prose" }, prose(features.get(name)))]))),
      ],
      section("Reading the syntax", facts([
        [code(wayOf([["slot", "name"]], name => element("var", {}, `<${name}>`))), "an operand, or a part that is spelt out below the line"],
        [code(wayOf([["number", "0..15"]])), "a number in that range"],
        [code(wayOf([["optional", [["word"]]]])), "a part that may be left out"],
        [code(wayOf([["either", [["one"], ["other"]]]])), "either of them. Brackets and bars that are not coloured are written as they stand"],
      ])),
      section("Processors", processors.size > 0 && element("p", { className: "links" },
        commas([...processors.keys()].map(cpu => link([], cpu, { cpu }))))),
      section("Formats", links("format", [...formatsOn(state.cpu).keys()].sort())),
      section("Register classes", links("class", [...classes().keys()])),
    ],
  };
}

function missingPage() {
  const name = state.page.join("/");
  const isName = state.page.length === 1;
  const elsewhere = isName && state.cpu ? [...new Set(readings(name, "").map(variant => variant.row))] : [];
  const near = isName ? lookUp(name, state.cpu).rows.slice(0, FOLDED) : [];
  const list = rows => rows.length > 0 && element("p", {}, commas(rows.map(row => instructionLink(row))));
  return {
    title: "Not found",
    content: [
      element("p", { className: "warning" }, `${state.cpu || target.name} has nothing called `, code(name), "."),
      section("On other processors", list(elsewhere)),
      section("Did you mean", list(near)),
      element("p", {}, link([], "To the first page")),
    ],
  };
}

function pageAt([first, ...rest]) {
  if (first === undefined) return homePage();
  if (!rest.length) {
    const row = first === "compare" ? byName.get(first) : instructionCalled(first, state.cpu);
    return row ? instructionPage(row) : first === "compare" ? comparisonPage() : classPage(first);
  }
  const pages = new Map([["class", classPage], ["constants", constantsPage], ["format", formatPage], ["operand", operandPage]]);
  return pages.get(first)?.length === rest.length && pages.get(first)(...rest);
}
