// What differs between two processors, as they come.

// Pairs of an aspect and, where that is short, how it changes. Both processors have the instruction.
function differences(row, cpu, other) {
  const [a, b] = [cpu, other].map(each => on(each, row.variants)[0]);
  const shown = {
    mnemonic: variant => variant.mnemonic,
    format: variant => variant.form.layout?.name ?? "none",
    opcode: variant => String(variant.opcode ?? "none"),
  };
  const hidden = {
    layout: ({ form: { layout } }) => layout?.words,
    syntax: variant => variant.form.syntax.map(each => each.grammar),
    operands: variant => variant.form.operands.map(each => [each.name, each.type, each.takes, each.initial]),
    rules: variant => variant.form.rules,
    behaviour: (_, each) => on(each, row.details.behaviours)[0]?.index,
    timing: (_, each) => on(each, row.details.timings)[0]?.index,
  };
  const differs = ([, of]) => JSON.stringify(of(a, cpu)) !== JSON.stringify(of(b, other));
  const found = [
    ...Object.entries(shown).filter(differs).map(([aspect, of]) => [aspect, `${of(a)} → ${of(b)}`]),
    ...Object.entries(hidden).filter(differs).map(([aspect]) => [aspect, ""]),
  ];
  const explained = found.some(([aspect]) => ["format", "opcode", "layout"].includes(aspect));
  return a.value === b.value || explained ? found : [...found, ["fixed bits", `${a.value} → ${b.value}`]];
}

function comparisonPage() {
  const { cpu, other } = state;
  const menu = cpu ? comparisonMenu(`Compare ${cpu} with`) : note("Choose a processor at the top of the page.");
  if (!cpu || !other) return { title: "Compare processors", content: [menu] };
  const only = (one, two) => {
    const rows = instructionsOn(one).filter(row => !on(two, row.variants).length);
    return disclosure(`Only on ${one} (${rows.length})`, () => grid(["instruction", ""], rows.map(row =>
      [instructionLink(row, { cpu: one }), element("span", { className: "prose" }, prose(row.description))]), "opcodes"));
  };
  const changes = instructionsOn(cpu).filter(row => on(other, row.variants).length)
    .flatMap(row => differences(row, cpu, other).map(([aspect, how]) => ({ row, aspect, how })));
  const featuresOnly = (one, two) => [`only ${one}`, commas(processors.get(one).features
    .filter(name => !processors.get(two).features.includes(name)).map(featureOf))];
  return {
    title: `${cpu} and ${other}`,
    content: [
      menu,
      section("Instructions", only(cpu, other), only(other, cpu)),
      section(`On both, from ${cpu} to ${other}`, [...Map.groupBy(changes, each => each.aspect)].map(([aspect, alike]) =>
        disclosure(`Different ${aspect} (${alike.length})`, () => grid(["instruction", aspect],
          alike.map(({ row, how }) => [instructionLink(row, { other }), how])))), !changes.length && note("They are the same.")),
      section("Features", facts([featuresOnly(cpu, other), featuresOnly(other, cpu)])),
    ],
  };
}
