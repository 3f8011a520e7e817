// The pieces that pages are made of. A target's words go in as text nodes, so none becomes markup.

const FOLDED = 24; // a longer list is cut until it is asked for

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) if (child || child === 0) made.append(child);
  return made;
}

const link = (page, label, changes) => element("a", { href: addressOf(page, changes) }, label ?? page.at(-1));
const code = (...children) => element("code", {}, children);
const note = (...children) => element("p", { className: "note" }, children);
const between = (items, joint) => items.flatMap((item, index) => index ? [joint(), item] : [item]);
const commas = items => between(items, () => ", ");
const hex = number => `0x${number.toString(16)}`;
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const prose = words => words.split(/`([^`]+)`/).map((part, index) => index % 2 ? code(part) : part);
const instructionLink = (row, changes) =>
  Object.assign(link([row.name], row.name, changes), { title: row.description });

const section = (title, ...children) => children.flat(Infinity).some(Boolean) &&
  element("section", {}, element("h3", {}, title), children);

// Its content is made when it is first opened.
function disclosure(title, make, properties = {}) {
  const made = element("details", properties, element("summary", {}, title));
  const fill = () => made.children.length === 1 && made.append(element("div", {}, make()));
  if (made.open) fill();
  else made.addEventListener("toggle", fill);
  return made;
}

function folded(items, show) {
  if (items.length <= FOLDED) return show(items);
  const more = element("button", { type: "button" }, `all ${items.length}`);
  const made = element("span", {}, show(items.slice(0, FOLDED / 2)), " … ", more);
  more.addEventListener("click", () => made.replaceChildren(element("span", {}, show(items))));
  return made;
}

function facts(pairs) {
  const stated = pairs.filter(([, value]) => value && value.length !== 0);
  return stated.length > 0 && element("dl", {},
    stated.map(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]));
}

// A column that is empty throughout is left out.
function grid(header, rows, className = "") {
  const used = header.map((_, column) => rows.some(row => row[column] && row[column].length !== 0));
  const line = (tag, cells) => element("tr", {}, cells.map((cell, column) => used[column] && element(tag, {}, cell)));
  return rows.length > 0 && element("div", { className: `grid ${className}` },
    element("table", {}, line("th", header), rows.map(row => line("td", row))));
}

const mark = sign => element("span", { className: "mark" }, sign);

// `slot` makes what stands for a name.
function wayOf(way, slot) {
  return way.map(part => {
    if (typeof part === "string") return part;
    const [kind, value] = part;
    if (kind === "mnemonic") return element("b", {}, slot(null));
    if (kind === "number") return element("var", {}, `<${value}>`);
    if (kind === "slot") return slot(value);
    const isChoice = inner => inner.length === 1 && inner[0][0] === "either" && Array.isArray(inner[0]);
    const ways = kind === "optional" && isChoice(value[0]) ? value[0][0][1] : value;
    const [open, close] = kind === "optional" ? "[]" : "()";
    return element("span", { className: kind },
      mark(open), between(ways.map(each => wayOf(each, slot)), () => mark("|")), mark(close));
  });
}

function operandAddress(variant, name) {
  const usual = on(state.cpu, variant.row.variants)[0] === variant;
  return addressOf(["operand", variant.row.name, name], { variant: usual ? "" : variant.number });
}

// A line with its slots, and a rule for each slot that can be written in several ways.
function grammarOf(variant, grammars, { mnemonic, form } = variant, isWhole = true) {
  const names = new Set(form.operands.map(operand => operand.name));
  const slot = within => name => {
    if (name === null) return mnemonic;
    const shown = element("var", {}, `<${name === within ? "value" : name}>`);
    return name !== within && names.has(name) ? element("a", { href: operandAddress(variant, name) }, shown) : shown;
  };
  const line = grammars.flatMap(([way]) => way);
  // Slots that are written alike share a rule.
  const rules = Map.groupBy(grammars.flatMap(([, each]) => each), ([name, ways]) =>
    JSON.stringify(ways).replaceAll(JSON.stringify(["slot", name]), "its own"));
  const placed = JSON.stringify(grammars).includes('["mnemonic",""]');
  const parts = isWhole && !placed ? [["mnemonic", ""], ...line] : line;
  const chips = name => ways => between(ways.map(way => element("code", { className: "way" }, wayOf(way, slot(name)))), () => " ");
  return [
    element("pre", { className: "syntax" }, wayOf(parts, slot(null))),
    rules.size > 0 && element("dl", { className: "rules" }, [...rules.values()].map(alike => [
      element("dt", {}, commas([...new Set(alike.map(([name]) => name))].map(slot(null)))),
      element("dd", {}, folded(alike[0][1], chips(alike[0][0]))),
    ])),
  ];
}

const syntaxOf = (variant, view = variant) =>
  grammarOf(variant, view.form.syntax.map(each => table("grammars")[each.grammar]), view);

function takesOf(operand) {
  const { takes, group, constants } = operand;
  const named = group && takes.startsWith(group);
  const rest = (named ? takes.slice(group.length) : takes).split(/(inline constant|\bliteral\b)/);
  return [named && link(["class", group]),
    rest.map((part, index) => index % 2 && constants !== null ? link(["constants", String(constants)], part) : part)];
}

const breakable = name => between(name.split(/(?<=_)/), () => element("wbr", {}));

// `heldBy` links what a field holds.
function diagram({ words, mask }, value, heldBy) {
  return words.map(index => element("div", { className: "word" },
    table("words")[index].map(([name, high, low, content, constant]) => {
      let digits = "";
      for (let bit = high; constant && bit >= low; bit--) {
        digits += bitsOf(mask, bit, bit) ? value === null ? "·" : bitsOf(value, bit, bit) : "-";
      }
      const held = content.split(/([A-Za-z_]\w*)/).map((part, at) => at % 2 ? heldBy(part) : part);
      const cell = element("div", { className: constant ? "cell constant" : "cell" },
        element("div", { className: "ends" }, [...new Set([high, low])].map(bit => element("span", {}, String(bit)))),
        element("div", { className: "box" }, element("span", {}, name !== content && breakable(name)), element("b", {}, constant ? digits : held)));
      if (/^[01]+$/.test(digits)) cell.title = `${name} = ${BigInt(`0b${digits}`)}`;
      cell.style.flexGrow = high - low + 1;
      return cell;
    })));
}

function runCells([first, last, low, high, step]) {
  const span = show => low === high ? show(low) : `${show(low)} to ${show(high)}`;
  const codes = low === null ? ["", ""] : [span(String) + (step > 1 ? `, by ${step}` : ""), span(hex)];
  return [...codes, first === last ? first ? code(first) : "nothing" : [code(first), " to ", code(last)]];
}

const RUN_HEADER = ["code", "in hexadecimal", "written"];

// The processors of a place, or what the chosen one needs to be among them.
function placeTitle(place, cpu = state.cpu) {
  if (cpu && place.has(cpu)) return cpu + (place.options.get(cpu) ?? "");
  return place.words || "no processor as it comes";
}

function comparisonMenu(label) {
  const menu = element("select", { id: "vs" }, element("option", { value: "" }, "choose one"),
    [...processors.keys()].filter(name => name !== state.cpu).map(name => element("option", { value: name }, name)));
  menu.value = state.other;
  menu.addEventListener("change", () => go(thisAddress({ other: menu.value })));
  return processors.size > 1 && element("p", {}, element("label", {}, label, " ", menu));
}
