// Finding instructions by a mnemonic, a real spelling, a pasted line, or words.

const LONGEST_QUERY = 1000;
const LONGEST_REGISTER = 32;
const WORDS_BEFORE_MNEMONIC = 6; // a label, a guard, or the columns of a listing

// As registers.py has it.
const shapeOf = word => word.replace(/([0-9]{1,9})(?::([0-9]{1,9}))?/g,
  (_, low, high) => high ? `0:${high - low}` : "0");
const shapesOf = remembered(name => new Set(classes().get(name)?.shapes));
const allShapes = remembered(() => new Set(table("classes").flatMap(group => group.shapes)));
const isWord = character => /[\w.]/.test(character ?? "");
const holdsMnemonic = node => Array.isArray(node) && (node[0] === "mnemonic" && node.length === 1 || node.some(holdsMnemonic));

// Reads a line by a form's syntax. Each step maps the positions where it may start to where it may end.
class Reader {
  constructor(line, variant) {
    Object.assign(this, { line, variant, furthest: 0 });
  }

  ends(node, starts) {
    if (!starts.length) return starts;
    const found = [...new Set(typeof node === "string" ?
      starts.flatMap(at => this.text(node, at)) : this.compound(node, starts))];
    this.furthest = Math.max(this.furthest, ...found);
    return found;
  }

  compound([kind, ...items], starts) {
    switch (kind) {
      case "sequence": return items.reduce((at, item) => this.ends(item, at), starts);
      case "either": return items.flatMap(item => this.ends(item, starts));
      case "mnemonic": return this.variant.spellings.flatMap(word => this.ends(word.toLowerCase(), starts));
      case "register": return starts.flatMap(at => this.register(items[0], this.skip(at)));
      case "number": return starts.flatMap(at => this.number(this.skip(at)));
      default: return this.group(items, starts);
    }
  }

  skip(at) { return this.line[at] === " " ? at + 1 : at; }

  // Commas may be left out, and spaces put in.
  text(wanted, at) {
    for (const piece of wanted.match(/[\w.]+|./gs) ?? []) {
      const start = this.skip(at);
      if (piece === " " || piece === "\t") {
        if (isWord(this.line[at - 1]) && isWord(this.line[at])) return [];
        at = start;
      } else if (this.line.startsWith(piece, start)) at = start + piece.length;
      else if (piece !== "," && piece !== ";") return [];
    }
    return [at];
  }

  register(name, at) {
    const shapes = shapesOf(this.variant.form.operands.find(operand => operand.name === name)?.group);
    const rest = this.line.slice(at, at + LONGEST_REGISTER);
    if (!shapes.size) return [/^[%$a-z_][\w.$]*/.exec(rest)].filter(Boolean).map(([word]) => at + word.length);
    return Array.from(rest, (_, index) => index + 1)
      .filter(length => !/^\w\w/.test(rest.slice(length - 1)) && shapes.has(shapeOf(rest.slice(0, length))))
      .map(length => at + length);
  }

  number(at) {
    const rest = this.line.slice(at);
    const [digits] = /^-?\d+/.exec(rest) ?? [];
    const [whole] = /^-?(\d[\w.]*|\.?[a-z_$][\w.$@]*(?![:[(\w.$@]))(\+\d+)?/.exec(rest) ?? [];
    const isRegister = whole && allShapes().has(shapeOf(whole.replace(/^-/, "")));
    return [digits, !isRegister && whole].filter(Boolean).map(word => at + word.length);
  }

  group([joints, ...items], starts) {
    const seen = new Set(starts);
    for (let fresh = starts; fresh.length;) {
      const joined = [...new Set(joints.flatMap(joint => this.ends(joint, fresh)))];
      fresh = items.flatMap(item => this.ends(item, joined)).filter(at => !seen.has(at) && seen.add(at));
    }
    return [...seen];
  }
}

function cleaned(query) {
  let line = query.slice(0, LONGEST_QUERY).toLowerCase();
  for (const mark of target.comments) line = line.split(mark.toLowerCase())[0];
  return line.replace(/\s+/g, " ").trim();
}

// Of instructions that spell a word alike, the one whose name and types have more of its parts.
function likeness(variant, word) {
  const type = variant.form.operands.find(each => each.kind === "register")?.type ?? "";
  const own = [...variant.row.name.toLowerCase().split("_"), type];
  const widths = own.filter(each => /^[a-z]\d+$/.test(each)).map(each => each.slice(1));
  const parts = word.split(".");
  return parts.filter(part => own.includes(part)).length + parts.filter(part => widths.includes(part.slice(1))).length;
}

const recognizerOf = variant => ["sequence", ...variant.form.syntax.map(each => each.recognizer)];

// Such as `r1 += r2`. One that has no text but its operands would take any line.
const withoutMnemonicOn = remembered(cpu => instructionsOn(cpu).flatMap(row => on(cpu, row.variants)).filter(variant =>
  !variant.mnemonic && recognizerOf(variant).slice(1).some(item => typeof item === "string" && /[^\s,;]/.test(item))));

// The variants that spell the word at `start`. Those that read most of the line come first.
function readingsAt(line, start, cpu) {
  const word = /^[^ ;]*/.exec(line.slice(start))[0];
  const found = [];
  for (let length = word.length; length > 0; length--) {
    for (const variant of mnemonicsOn(cpu).get(word.slice(0, length)) ?? []) {
      const syntax = recognizerOf(variant);
      const reader = new Reader(line, variant);
      const ends = reader.ends(syntax, holdsMnemonic(syntax) ? [0, start] : [start + length]);
      const exact = length === word.length;
      if (exact || reader.furthest >= start + word.length) {
        const read = Math.max(reader.furthest, start + length) + ends.includes(line.length);
        const own = exact && variant.mnemonic.toLowerCase() === word;
        const plain = variant.place.hasAsItComes(cpu);
        found.push({ variant, rank: [read, exact, exact ? 0 : likeness(variant, word), plain, own] });
      }
    }
  }
  return ranked(found).map(each => each.variant);
}

function ranked(found) {
  return found.sort((a, b) => b.rank.map((each, index) => each - a.rank[index]).find(Boolean) ?? 0);
}

const wordStarts = line => [...line.matchAll(/[^ ]+/g)].slice(0, WORDS_BEFORE_MNEMONIC);

function readings(query, cpu) {
  const line = cleaned(query);
  const whole = withoutMnemonicOn(cpu).filter(variant => new Reader(line, variant).ends(recognizerOf(variant), [0]).includes(line.length));
  for (const { index } of wordStarts(line)) {
    const found = readingsAt(line, index, cpu);
    if (found.length) return [...whole, ...found];
  }
  return whole;
}

const wordsIn = node => typeof node === "string" ? [node] : node.slice(1).flatMap(wordsIn);
const dottedPartsOf = remembered(variant => {
  const items = variant.form.syntax.map(each => each.recognizer);
  const end = items.findIndex(item => typeof item === "string" && item.includes(" "));
  const words = items.slice(0, end < 0 ? undefined : end).flatMap(wordsIn);
  return new Set([...variant.spellings, ...words].flatMap(word => word.toLowerCase().split(".")));
});

// For a dotted word that nothing spells: those with its first part and most of its others.
function nearest(query, cpu) {
  const word = wordStarts(cleaned(query)).map(([each]) => each).find(each => /^[a-z]\w*\./.test(each));
  const [first, ...rest] = word?.replace(/;$/, "").split(".") ?? [];
  const found = [...mnemonicsOn(cpu)].filter(([mnemonic]) => mnemonic.split(".")[0] === first)
    .flatMap(([mnemonic, variants]) => variants.map(variant => {
      const shared = rest.filter(part => dottedPartsOf(variant).has(part)).length;
      const extra = mnemonic.split(".").slice(1).filter(part => !rest.includes(part)).length;
      return { variant, rank: [shared - extra / 4, likeness(variant, word)] };
    }));
  return ranked(found).map(each => each.variant.row);
}

const searchedOn = remembered(cpu => instructionsOn(cpu).map(row => {
  const variants = on(cpu, row.variants);
  const mnemonics = [...new Set(variants.flatMap(each => each.spellings))].map(each => each.toLowerCase());
  const formats = new Set(variants.map(each => each.form.layout?.name ?? ""));
  const name = row.name.toLowerCase();
  return { row, name, mnemonics, words: [name, ...mnemonics, row.description, ...formats].join(" ").toLowerCase() };
}));

// `isNear`: nothing matches, and these come closest.
function lookUp(query, cpu) {
  const words = query.slice(0, LONGEST_QUERY).toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.length) return { rows: instructionsOn(cpu) };
  const matching = searchedOn(cpu).filter(each => words.every(word => each.words.includes(word)));
  const rows = [...new Set([
    ...instructionsOn(cpu).filter(row => row.name === query.trim()),
    ...readings(query, cpu).map(variant => variant.row),
    ...ranked(matching.map(({ row, name, mnemonics }) => {
      const parts = [name, ...mnemonics].join(" ").split(/[ ._]/);
      const has = how => mnemonics.some(each => each[how](words[0]));
      return { row, rank: [name === words[0], words.filter(word => parts.includes(word)).length, has("startsWith"), has("includes")] };
    })).map(each => each.row),
  ])];
  return rows.length ? { rows } : { rows: [...new Set(nearest(query, cpu))], isNear: true };
}

// What a name in the address opens: a definition, or else the processor's instruction of that spelling.
function instructionCalled(name, cpu) {
  const folded = name.trim().toLowerCase();
  return byName.get(name) ?? readings(name, cpu)[0]?.row ??
    instructions.find(row => row.name.toLowerCase() === folded);
}
