// Shows what the address says. The controls only change the address.

const [search, cpuMenu, count, list, detail, home] =
  ["search", "cpu", "count", "list", "detail", "home"].map(id => document.getElementById(id));
const LIST_STEP = 200; // rows added to the list at a time
const narrow = matchMedia("(max-width: 50rem)");
let found = [];
let current = null;
let listed = null;
let drawn = null;

function drawList() {
  const { rows, isNear } = lookUp(state.query, state.cpu);
  found = rows;
  count.textContent = isNear && rows.length ? `No match. The ${rows.length} nearest` :
    `${rows.length} of ${instructions.length} instructions`;
  list.replaceChildren();
  list.scrollTop = 0;
  extendList();
  if (!rows.length) list.append(nothingFound());
}

function nothingFound() {
  const elsewhere = state.cpu ? lookUp(state.query, "").rows.length : 0;
  return element("p", {}, state.cpu ? `Nothing on ${state.cpu} matches. ` : "Nothing matches.", elsewhere > 0 &&
    element("button", { type: "button", onclick: () => go(thisAddress({ cpu: "", other: "" })) }, `${elsewhere} on other processors`));
}

function extendList() {
  const start = list.children.length;
  list.append(...found.slice(start, start + LIST_STEP).map(row => {
    const mnemonic = state.cpu ? on(state.cpu, row.variants)[0].mnemonic : "";
    const renamed = !row.name.toLowerCase().startsWith(mnemonic.toLowerCase());
    return element("a", { href: addressOf([row.name]), title: row.description, tabIndex: -1 },
      element("b", {}, row.name, renamed && element("span", {}, ` ${mnemonic}`)),
      element("small", {}, row.description.replaceAll("`", "")));
  }));
}

// The list is one stop for the Tab key. It grows to reach a row far down only if it is being walked.
function markCurrent(isWalked = false) {
  for (const item of list.querySelectorAll("a[tabindex='0']")) {
    item.removeAttribute("aria-current");
    item.tabIndex = -1;
  }
  const index = found.indexOf(current);
  while (list.children.length <= index && (isWalked || index < 2 * LIST_STEP)) extendList();
  if (found.length) (list.children[index] ?? list.children[0]).tabIndex = 0;
  list.children[index]?.setAttribute("aria-current", "true");
  return list.children[index];
}

function drawPage() {
  const focused = detail.contains(document.activeElement) && document.activeElement.id;
  const page = pageAt(state.page) || missingPage();
  current = page.row ?? null;
  document.title = [page.title, state.cpu, `${target.name} instruction reference`].filter(Boolean).join(" · ");
  detail.replaceChildren(element("article", {},
    state.unknown.map(name => element("p", { className: "warning" }, `${target.name} has no processor `, code(name), ".")),
    element("h2", {}, page.heading ?? page.title), page.content));
  if (focused !== false) (document.getElementById(focused) ?? detail).focus({ preventScroll: true });
  detail.scrollTop = history.state?.scroll ?? 0;
}

function render() {
  const before = state;
  state = readAddress();
  if (search.value !== state.query) search.value = state.query;
  cpuMenu.value = state.cpu;
  home.href = addressOf([], { query: "" });
  const [listKey, pageKey] = [[state.cpu, state.query], { ...state, query: "" }].map(each => JSON.stringify(each));
  if (listKey !== listed) drawList();
  if (pageKey !== drawn) drawPage();
  else if (before.query !== state.query) carryQuery();
  const marked = markCurrent();
  if (pageKey !== drawn) {
    // A narrow screen has room for the list or the page.
    document.body.classList.toggle("searching", !state.page.length && state.query !== "");
    marked?.scrollIntoView({ block: "nearest" });
  }
  [listed, drawn] = [listKey, pageKey];
}

// The page's links follow the search, while what the reader has opened stays open.
function carryQuery() {
  for (const each of detail.querySelectorAll("a")) {
    const [path, query] = each.hash.split("?");
    const parameters = new URLSearchParams(query);
    parameters.delete("q");
    if (state.query) parameters.set("q", state.query);
    each.href = `${path || "#"}${parameters.size ? "?" : ""}${parameters}`;
  }
}

// Typing and walking the list replace the history's entry, so that Back goes to the page before.
function go(address, replaces = false) {
  if (!replaces) history.replaceState({ scroll: detail.scrollTop }, "");
  history[replaces || address === location.hash ? "replaceState" : "pushState"](null, "", address);
  render();
}

function visit(row, replaces = false) {
  go(addressOf([row.name]), replaces);
}

function step(by) {
  const row = found[Math.max(0, found.indexOf(current) + by)];
  if (!row) return;
  const inList = list.contains(document.activeElement);
  visit(row, found.includes(current));
  const marked = markCurrent(true);
  marked.scrollIntoView({ block: "nearest" });
  if (inList) marked.focus();
}

function read() {
  document.body.classList.remove("searching");
  detail.focus();
}

cpuMenu.append(...[...processors.keys()].map(name => element("option", { value: name }, name)));
cpuMenu.addEventListener("change", () => {
  const searching = document.body.classList.contains("searching");
  go(thisAddress({ cpu: cpuMenu.value, variant: "", other: [state.other, ""].includes(cpuMenu.value) ? "" : state.other }));
  document.body.classList.toggle("searching", searching);
});
search.addEventListener("input", () => {
  go(thisAddress({ query: search.value }), true);
  document.body.classList.toggle("searching", search.value !== "");
  walked = false;
});
search.addEventListener("click", () => document.body.classList.add("searching"));
list.addEventListener("scroll", () => {
  if (list.scrollTop + 2 * list.clientHeight <= list.scrollHeight) return;
  extendList();
  markCurrent();
});
addEventListener("click", event => {
  const clicked = event.target.closest("a");
  if (!clicked || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(clicked.getAttribute("href"));
  if (narrow.matches || !event.detail) read();
});
addEventListener("hashchange", render);

let walked = false; // whether the arrow keys have chosen among the results since the last typing
addEventListener("keydown", event => {
  const { key, target: focused } = event;
  const walks = focused === search || list.contains(focused);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (focused === search && key === "Enter") {
    if (!found.length) return;
    visit(walked && found.includes(current) ? current : found[0]);
    read();
  } else if (walks && (key === "ArrowDown" || key === "ArrowUp")) {
    step(key === "ArrowDown" ? 1 : -1);
    walked = true;
  } else if (focused !== search && (key === "/" || key === "Escape")) {
    search.focus();
    search.select();
  } else return;
  event.preventDefault();
});

render();
if (state.page.length) detail.focus({ preventScroll: true });
else if (!narrow.matches) search.focus();
