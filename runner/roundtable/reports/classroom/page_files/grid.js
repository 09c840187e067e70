// The table of students and cases, a page at a time.

const CELLS_A_PAGE = 2400;
const LONGEST_HEADING = 20;
const grid = byId("grid");
const collator = new Intl.Collator(undefined, { numeric: true });
const asNumber = (score) => (score === "" ? -Number.MAX_VALUE : +score);
const details = ["id", "team"].filter((key) => students.some((student) => student[key]));

let columns = [];
let order = { column: null, sign: 1 };
let listed = []; // the matching students, in order
let pageStart = 0;

const pageSize = () => Math.min(100, Math.max(10, 10 * Math.round(CELLS_A_PAGE / columns.length / 10)));

function scoreColumn(at) {
  const { name, weight } = problems[at];
  return { title: name, under: `of ${weight}`, style: "figure", key: (one) => asNumber(one.parts[at].score) };
}

function shortened(name) {
  const plain = name.replace(/^secret\//, "");
  return plain.length > LONGEST_HEADING ? `…${plain.slice(1 - LONGEST_HEADING)}` : plain;
}

// Of several problems, each one's cases follow a narrow column with its name.
function caseColumns(at) {
  const { name, cases } = problems[at];
  const divider = { ...scoreColumn(at), title: shortened(name), under: "", style: "case divider" };
  const own = cases.map(({ name, label, number }, position) => ({
    title: shortened(name),
    under: number,
    style: "case",
    label,
    place: `${at}-${position}`,
    key: (one) => verdictAt(one.parts[at], position) || one.parts[at].verdict,
  }));
  return problems.length > 1 ? [divider, ...own] : own;
}

function drawHeadings() {
  columns = [
    { title: "student", key: (one) => one.name },
    ...details.map((key) => ({ title: key === "id" ? "ID" : key, key: (one) => one[key] })),
    { title: "mark", under: `of ${maxScore}`, style: "figure", key: (one) => asNumber(one.score) },
    { title: "status", key: statusOf },
    ...chosenProblems().map(scoreColumn),
    ...chosenProblems().flatMap(caseColumns),
  ];
  const headings = columns.map(({ title, under, style = "", label }, at) => {
    // One stop for Tab, however many cases there are.
    const attributes = { type: "button", tabindex: at ? -1 : 0, ...(label && { title: label, "aria-label": label }) };
    const lower = under !== undefined && element("small", { class: "dim" }, under);
    return element("th", { scope: "col", class: style }, element("button", attributes, element("span", {}, title), lower));
  });
  grid.tHead.replaceChildren(element("tr", {}, headings));
  order = { column: columns[0], sign: 1 };
}

function caseCells(student, at) {
  const part = student.parts[at];
  const divider = problems.length > 1 && element("td", { class: "divider", "data-place": at });
  if (!part.cases) {
    const attributes = { class: `v ${part.verdict}`, colspan: problems[at].cases.length, "data-place": at };
    return [divider, element("td", attributes, withoutCases(part))];
  }
  const cases = problems[at].cases.map((_, position) => {
    const [verdict, place] = [verdictAt(part, position), `${at}-${position}`];
    const style = `v ${verdict}${place === subset?.column ? " chosen" : ""}`;
    return element("td", { class: style, "data-place": place }, verdict === "AC" ? "✓" : verdict);
  });
  return [divider, cases];
}

function gridRow(student) {
  return element(
    "tr",
    {},
    element("th", { scope: "row", title: student.name }, studentLink(student)),
    details.map((key) => element("td", {}, student[key])),
    element("td", { class: "figure total" }, student.score),
    element("td", { class: student.status }, statusOf(student)),
    chosenProblems().map((at) => element("td", { class: "figure", "data-place": at }, student.parts[at].score)),
    chosenProblems().map((at) => caseCells(student, at)),
  );
}

function drawPage(start) {
  pageStart = start;
  const end = Math.min(start + pageSize(), listed.length);
  grid.tBodies[0].replaceChildren(...listed.slice(start, end).map(gridRow));
  byId("range").textContent = `${start + 1} to ${end} of ${listed.length}`;
  byId("pager").hidden = listed.length <= pageSize();
  byId("previous-page").disabled = start === 0;
  byId("next-page").disabled = end === listed.length;
  byId("scroll").scrollTop = 0;
}

function sorted(some) {
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  return some
    .map((student) => [order.column.key(student), student])
    .sort(([a, one], [b, other]) => order.sign * compare(a, b) || compare(one.name, other.name))
    .map(([, student]) => student);
}

function drawGrid() {
  listed = sorted(matchingStudents());
  columns.forEach((column, at) => {
    const heading = grid.tHead.rows[0].cells[at];
    heading.classList.toggle("chosen", Boolean(column.place) && column.place === subset?.column);
    if (column !== order.column) heading.removeAttribute("aria-sort");
    else heading.setAttribute("aria-sort", order.sign > 0 ? "ascending" : "descending");
  });
  const [filters, all] = [activeFilters(), counted(students.length, "student")];
  byId("count").textContent = filters.length ? `${listed.length} of ${all}: ${filters.join("; ")}` : all;
  byId("clear").hidden = !filters.length;
  drawPage(0);
}

// Whatever is scrolled to must not end up under the names or the headings.
function padScrolling() {
  const corner = grid.tHead.rows[0].cells[0];
  byId("scroll").style.scrollPadding = `${corner.offsetHeight}px 0 0 ${corner.offsetWidth}px`;
}

function moveFocus(event) {
  const cell = event.target.closest("th");
  if (!cell || event.altKey) return;
  const row = cell.parentNode;
  const moves = grid.tHead.contains(cell)
    ? { ArrowLeft: cell.previousSibling, ArrowRight: cell.nextSibling, Home: row.firstChild, End: row.lastChild }
    : { ArrowUp: row.previousSibling, ArrowDown: row.nextSibling };
  const target = moves[event.key]?.querySelector("a, button");
  if (!target) return;
  event.preventDefault();
  target.focus();
}

function setUpGrid() {
  drawHeadings();
  drawGrid();
  new ResizeObserver(padScrolling).observe(grid);
  grid.addEventListener("keydown", moveFocus);
  grid.tHead.addEventListener("click", (event) => {
    const column = columns[event.target.closest("th")?.cellIndex];
    if (!column) return;
    order = { column, sign: column === order.column ? -order.sign : 1 };
    drawGrid();
  });
  grid.tBodies[0].addEventListener("click", (event) => {
    const cell = event.target.closest("td");
    if (!cell || !getSelection().isCollapsed) return;
    const link = cell.parentNode.querySelector("a");
    link.focus({ preventScroll: true });
    location.hash = [link.hash, cell.dataset.place].filter(Boolean).join("-");
  });
  byId("previous-page").addEventListener("click", () => drawPage(pageStart - pageSize()));
  byId("next-page").addEventListener("click", () => drawPage(pageStart + pageSize()));
  byId("problem").addEventListener("input", drawHeadings);
  byId("filters").addEventListener("input", drawGrid);
}
