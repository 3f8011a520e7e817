// The tables of content.py, each parsed when it is first needed, and their rows as objects.

function remembered(make) {
  const known = new Map();
  return key => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key);
  };
}

const table = remembered(name => JSON.parse(document.getElementById(`table-${name}`).textContent));
const text = index => table("texts")[index];
const target = table("target");
const processors = new Map(target.processors.map(([name, description, options, features]) =>
  [name, { name, description, options, features }]));
const features = new Map(target.features);

// A configuration is a processor with a mix of its options. Its first is the processor as it comes.
const configurationsOf = remembered(cpu => target.configurations
  .reduce((bits, name, index) => name === cpu ? bits | 1n << BigInt(index) : bits, 0n));

const placeAt = remembered(index => {
  const [where, words, options] = table("places")[index];
  const bits = BigInt(where);
  return {
    words,
    options: new Map(options),
    has: remembered(cpu => !cpu || (bits & configurationsOf(cpu)) !== 0n),
    hasAsItComes: remembered(cpu => (bits & configurationsOf(cpu) & -configurationsOf(cpu)) !== 0n),
  };
});

// Those that a processor has, first the one that needs no option.
function on(cpu, placed) {
  const plain = each => Number(each.place.hasAsItComes(cpu));
  return cpu ? placed.filter(each => each.place.has(cpu)).sort((a, b) => plain(b) - plain(a)) : placed;
}

const operandAt = remembered(index => {
  const [name, isResult, type, takes, initial, group, constants, bits, kind, codes] = table("operands")[index];
  return { name, isResult, type, takes, initial, group, constants, bits, kind, codes };
});

const layoutAt = remembered(index => {
  const [name, size, mask, words, opcode, trailers, cases] = table("layouts")[index];
  return { name, size, mask, words, opcode, trailers, cases };
});

const formAt = remembered(index => {
  const [syntax, operands, rules, layout] = table("forms")[index];
  return {
    get syntax() {
      return syntax.map(each => table("syntaxes")[each])
        .map(([grammar, spellings, recognizer]) => ({ grammar, spellings, recognizer }));
    },
    get operands() { return operands.map(operandAt); },
    get rules() { return text(rules); },
    layout: layout === null ? null : layoutAt(layout),
  };
});

const classes = remembered(() => new Map(table("classes").map(group => [group.name, group])));

class Variant {
  constructor(row, number, [place, spellings, form]) {
    Object.assign(this, { row, number, place: placeAt(place), formIndex: form });
    this.spellings = table("spellings")[spellings];
    this.mnemonic = this.spellings[0];
  }

  get form() { return formAt(this.formIndex); }
  get value() { return this.row.details.variants[this.number][0]; }

  get example() {
    const found = this.row.details.variants[this.number][1];
    return found && { line: text(found[0]), bytes: found[1].match(/../g) ?? [], cpu: found[2] };
  }

  get views() {
    return this.row.details.variants[this.number][2]
      .map(([role, mnemonic, form, value]) => ({ role, mnemonic, form: formAt(form), value }));
  }

  get opcode() {
    const ranges = this.form.layout?.opcode;
    if (!ranges?.length || this.value === null) return null;
    return ranges.reduce((number, [high, low]) =>
      number << BigInt(high - low + 1) | bitsOf(this.value, high, low), 0n);
  }
}

const bitsOf = (value, high, low) => BigInt.asUintN(high - low + 1, BigInt(value) >> BigInt(low));

class Instruction {
  constructor([name, description, variants], number) {
    Object.assign(this, { name, number, description: table("spellings")[description][0] });
    this.variants = variants.map((each, index) => new Variant(this, index, each));
  }

  get details() {
    const [variants, facts, behaviours, timings, patterns, patternCount, related, source, opcode] =
      table("details")[this.number];
    const placed = pairs => pairs.map(([place, index]) => ({ place: placeAt(place), index }));
    return {
      variants, facts, patterns, patternCount, related, source, opcode,
      get behaviours() { return placed(behaviours); },
      get timings() { return placed(timings); },
    };
  }
}

const instructions = table("index").map((row, number) => new Instruction(row, number));
const byName = new Map(instructions.map(row => [row.name, row]));
const instructionsOn = remembered(cpu =>
  instructions.filter(row => !cpu || row.variants.some(variant => variant.place.has(cpu))));

// The variants of each mnemonic that a processor knows, by its lower case.
const mnemonicsOn = remembered(cpu => {
  const found = new Map();
  for (const variant of instructions.flatMap(row => on(cpu, row.variants))) {
    for (const word of variant.spellings.filter(Boolean).map(each => each.toLowerCase())) {
      if (!found.has(word)) found.set(word, []);
      found.get(word).push(variant);
    }
  }
  return found;
});
