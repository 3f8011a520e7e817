// All the state is in the address: `#PAGE?cpu=...&q=...`, where PAGE is words between slashes.

function decoded(word) {
  try { return decodeURIComponent(word); } catch { return word; } // a % that was typed by hand
}

function readAddress() {
  const [, path, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash);
  const parameters = new URLSearchParams(query);
  const unknown = [];
  const processor = key => {
    const asked = parameters.get(key) ?? "";
    const name = processors.has(asked) ? asked :
      [...processors.keys()].find(each => each.toLowerCase() === asked.trim().toLowerCase());
    if (asked && !name) unknown.push(asked);
    return name ?? "";
  };
  return {
    page: path ? path.split("/").map(decoded) : [],
    cpu: processor("cpu"),
    other: processor("vs"),
    query: parameters.get("q") ?? "",
    variant: parameters.get("variant") ?? "",
    unknown,
  };
}

let state = readAddress();

// Every link keeps the processor and the search.
function addressOf(page, changes = {}) {
  const { cpu, query, other = "", variant = "" } = { cpu: state.cpu, query: state.query, ...changes };
  const pairs = Object.entries({ cpu, vs: other, variant, q: query }).filter(([, value]) => value !== "");
  const path = page.map(word => encodeURIComponent(word.toWellFormed())).join("/");
  return `#${path}${pairs.length ? "?" : ""}${new URLSearchParams(pairs)}`;
}

const thisAddress = changes => addressOf(state.page, { other: state.other, variant: state.variant, ...changes });
