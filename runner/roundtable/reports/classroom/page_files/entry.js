// One student's entry, drawn when it is opened. page_entry.py makes its data.

const paragraph = (style, ...text) => element("p", { class: style }, text);
const verdictTag = (verdict) => element("span", { class: `verdict ${verdict}` }, verdict);

function identity(student) {
  const facts = [
    student.id && `ID ${student.id}`,
    student.team && `team ${student.team}`,
    student.download !== student.name && `${student.download} in the download`,
    statusOf(student),
  ];
  return paragraph("dim", facts.filter(Boolean).join(" · "));
}

function pointsTable(style, rows) {
  const row = ([title, points, why]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, title),
      element("td", { class: "figure" }, points),
      element("td", { class: "dim" }, why),
    );
  return element("table", { class: `points ${style}` }, rows.map(row));
}

function similarPrograms(student) {
  const items = similar
    .filter(([, first, second]) => [first, second].includes(student.position))
    .map(([problem, first, second, percent, anchor]) => {
      const other = students[first === student.position ? second : first];
      const link = element("a", { href: `similar.html#${anchor}` }, "side by side");
      return element("li", {}, `${problem}: ${percent}% like that of `, studentLink(other), ", ", link);
    });
  const caution = paragraph("dim", "These are for a person to read. They change no mark.");
  return items.length > 0 && [element("h3", {}, "Similar programs"), caution, element("ul", { class: "similar" }, items)];
}

function difference(lines) {
  const piece = (one) => (Array.isArray(one) ? element("span", { class: one[1] }, one[0]) : one);
  return element("pre", { class: "difference" }, lines.map((line) => [line.map(piece), "\n"]));
}

function caseResults(student, at, failed) {
  const { cases } = problems[at];
  const result = (position, message, lines) =>
    element(
      "div",
      { class: "case-result", "data-place": `${at}-${position}` },
      verdictTag(verdictAt(student.parts[at], position)),
      " ",
      element("b", {}, cases[position].label),
      message && `: ${message}`,
      lines?.length > 0 && difference(lines),
    );
  const folding = (title, results) =>
    results.length > 0 && element("details", {}, element("summary", {}, title), results);
  const failure = (one) => result(one.at, one.message, one.lines);
  const more = failed.filter((one) => !one.lines);
  const passed = [...cases.keys()].filter((position) => verdictAt(student.parts[at], position) === "AC");
  return [
    failed.filter((one) => one.lines).map(failure),
    folding(`${counted(more.length, "more case")} failed`, more.map(failure)),
    folding(`${counted(passed.length, "case")} passed`, passed.map((position) => result(position))),
  ];
}

function causes(problem, { cause, warnings }) {
  const label = cause && (problem.cases.find(({ name }) => name === cause.case)?.label ?? cause.case);
  return [
    cause?.fault && paragraph("warning cause", `Cause, on ${label}: ${cause.fault}`),
    warnings.map((warning) => paragraph("warning", warning)),
  ];
}

function sourceFile({ name, text, isCut, choice }) {
  const lines = text.replace(/\n$/, "").split("\n");
  return [
    element("h4", {}, name, isCut && " (its start)"),
    choice && paragraph("", "To grade this file: ", element("code", { class: "choice" }, choice)),
    element("pre", { class: "source" }, lines.map((line) => element("span", {}, `${line}\n`))),
  ];
}

function partSection(student, part, at) {
  const group = groups.findIndex((one) => one.task === at && one.members.includes(student.position));
  const others = group < 0 ? 0 : groups[group].members.length - 1;
  const howToChoose = [
    "To choose the program, put its line in a CSV file under the headings ",
    element("code", {}, "student,problem,file"),
    ", and grade again with ",
    element("code", {}, "--adjustments FILE"),
    ".",
  ];
  return element(
    "section",
    {},
    element("h3", { "data-place": at }, `${problems[at].name}: ${part.points}`),
    part.remark && paragraph("warning", part.remark),
    part.scale && paragraph("dim", part.scale),
    part.groups.length > 0 && [element("h4", {}, "Groups of cases"), pointsTable("groups", part.groups)],
    part.message && element("pre", { class: "message" }, part.message),
    causes(problems[at], part),
    others > 0 &&
      paragraph("", element("a", { href: `#group-${group}` }, `${counted(others, "other student")} failed in the same way`)),
    caseResults(student, at, part.failed),
    part.files.some((file) => file.choice) && paragraph("", howToChoose),
    part.files.map(sourceFile),
  );
}

function drawEntry(student) {
  const { steps, comment, notes, parts } = JSON.parse(byId(`entry-${student.position}`).textContent);
  byId("entry-name").textContent = student.name;
  byId("entry-body").replaceChildren(
    element(
      "div",
      {},
      identity(student),
      pointsTable("steps", steps),
      comment && paragraph("comment", element("b", {}, "Your comment: "), comment),
      notes.length > 0 && element("ul", { class: "notes" }, notes.map((note) => element("li", {}, note))),
      similarPrograms(student),
      student.status !== "missing" && parts.map((part, at) => partSection(student, part, at)),
    ),
  );
}
