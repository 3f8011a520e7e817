"use strict";
// Every word of the target goes in through text nodes, so none of it can become markup.
const data = JSON.parse(document.getElementById("data").textContent);
const [search, cpu, count, list, detail] =
  ["search", "cpu", "count", "list", "detail"].map(id => document.getElementById(id));
const PAGE = 200; // rows added to the list at a time
const byName = new Map(data.instructions.map(row => [row.name, row]));
const places = data.places.map(([cpus, text]) => ({ cpus: new Set(cpus), text }));
let found = [];
let current = null;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(child => child !== null && child !== undefined));
  return made;
}

for (const row of data.instructions) {
  row.variants = row.variants.map(([place, mnemonic, aliases, value, form, role]) =>
    ({ place: places[place], role, mnemonic, aliases, value, form: data.forms[form] }));
  row.names = [row.name, ...row.variants.flatMap(v => [v.mnemonic, ...v.aliases])]
    .map(name => name.toLowerCase());
  row.words = [...row.names, row.description, ...row.variants.map(v => v.form.format ?? "")]
    .join(" ").toLowerCase();
}

function variantsOf(row) {
  return row.variants.filter(variant => !cpu.value || variant.place.cpus.has(cpu.value));
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const rank = row => row.names.includes(words[0]) ? 0 : row.names.some(n => n.startsWith(words[0])) ? 1 : 2;
  found = data.instructions.filter(row =>
    words.every(word => row.words.includes(word)) && (!cpu.value || variantsOf(row).length));
  if (words.length) found = [0, 1, 2].flatMap(wanted => found.filter(row => rank(row) === wanted));
  count.textContent = `${found.length} of ${data.instructions.length} instructions`;
  list.replaceChildren();
  list.scrollTop = 0;
  extendList();
}

function extendList() {
  const start = list.children.length;
  list.append(...found.slice(start, start + PAGE).map(row =>
    element("a", { href: "#" + encodeURIComponent(row.name) },
      element("b", {}, row.name),
      element("small", {}, row.description || variantsOf(row)[0]?.mnemonic))));
  markCurrent();
}

function markCurrent() {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.children[found.indexOf(current)]?.setAttribute("aria-current", "true");
}

function diagram({ form, value }) {
  return form.bits.map(cells => element("div", { className: "word" },
    cells.map(([name, high, low, content, constant]) => {
      let text = constant ? "" : content;
      for (let bit = BigInt(high); constant && bit >= low; bit--) {
        text += BigInt(form.mask) >> bit & 1n ? BigInt(value) >> bit & 1n : "-";
      }
      const ends = [...new Set([high, low])].map(bit => element("span", {}, String(bit)));
      const cell = element("div", { className: constant ? "cell constant" : "cell" },
        element("div", { className: "ends" }, ends),
        element("div", { className: "box" }, element("span", {}, name), element("b", {}, text)));
      cell.style.flexGrow = high - low + 1;
      return cell;
    })));
}

function facts(pairs) {
  return element("dl", {}, pairs.filter(([, text]) => text)
    .flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]));
}

function variantSection(variant) {
  const { form } = variant;
  const line = (tag, cells) => element("tr", {}, cells.map(text => element(tag, {}, text)));
  return element("section", { className: "variant" },
    variant.role ? element("h4", {}, variant.role) :
      element("h3", {}, variant.place.text ? "On " + variant.place.text : "On no processor as it comes"),
    element("pre", {}, form.syntax.split("\0").join(variant.mnemonic)),
    form.bits ? diagram(variant) : null,
    (variant.role ? [] : form.cases ?? []).map(([title, mask, value, bits]) =>
      element("div", {}, element("p", {}, title), diagram({ form: { mask, bits }, value }))),
    form.operands.length && !variant.role ? element("table", {},
      line("th", ["operand", "", "type", "takes", "default"]),
      form.operands.map(operand => line("td", operand))) : null,
    facts([
      ["aliases", variant.aliases.join(", ")],
      ["encoding", form.bits && `${form.format}, mask ${form.mask}, value ${variant.value}`],
      ...form.notes.map(note => ["rule", note]),
    ]));
}

function show() {
  let name = location.hash.slice(1);
  try { name = decodeURIComponent(name); } catch { /* a hand-typed address names nothing */ }
  current = byName.get(name) ?? current;
  if (!current) return;
  const variants = variantsOf(current);
  detail.replaceChildren(element("article", {},
    element("h2", {}, current.name),
    element("p", {}, current.description),
    facts(Object.entries(current.facts)),
    variants.length ? variants.map(variantSection) : element("p", {}, `${cpu.value} does not have it.`),
    current.patterns.length ? element("h3", {}, "Patterns") : null,
    current.patterns.map(index => data.patterns[index]).map(([text, source]) =>
      element("pre", {}, text, "\n", element("small", {}, source)))));
  detail.scrollTop = 0;
  markCurrent();
}

function step(by) {
  const index = Math.max(0, found.indexOf(current) + by);
  if (!found[index]) return;
  while (list.children.length <= index) extendList();
  list.children[index].click();
  list.children[index].scrollIntoView({ block: "nearest" });
}

cpu.append(...data.cpus.map(name => element("option", { value: name }, name)));
search.addEventListener("input", filter);
cpu.addEventListener("change", () => { filter(); show(); });
list.addEventListener("scroll", () => {
  if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) extendList();
});
addEventListener("hashchange", show);
addEventListener("keydown", event => {
  if (event.target === search && event.key === "Enter") list.children[0]?.click();
  else if (event.target !== cpu && event.key === "ArrowDown") step(1);
  else if (event.target !== cpu && event.key === "ArrowUp") step(-1);
  else if (event.target !== search && event.key === "/") search.select();
  else return;
  event.preventDefault();
});
filter();
current = data.instructions[0] ?? null;
show();
