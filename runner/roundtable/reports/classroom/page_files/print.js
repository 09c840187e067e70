// Paper has no room for a column a case, so it gets every matching student with failures in words.

function failuresInWords(problem, part) {
  if (!part.cases) return withoutCases(part);
  const runs = {};
  for (const { 0: run, index } of part.cases.matchAll(/(.)\1*/g)) {
    const verdict = verdictAt(part, index);
    const names = problem.cases.slice(index, index + run.length).map(({ name }) => name);
    const text = names.length > 2 ? `${names[0]} to ${names.at(-1)}` : names.join(", ");
    if (isFailure(verdict)) (runs[verdict] ??= []).push(text);
  }
  return Object.entries(runs).map(([verdict, texts]) => `${verdict} on ${texts.join(", ")}`).join("; ");
}

function printedRow(student) {
  const parts = chosenProblems().map((at) => {
    const [problem, part] = [problems[at], student.parts[at]];
    const score = labelled(problem, `${part.score || "?"} of ${problem.weight}`);
    return element("div", {}, [score, failuresInWords(problem, part)].filter(Boolean).join("; "));
  });
  return element(
    "tr",
    {},
    element("td", { class: "name" }, student.name),
    details.map((key) => element("td", { class: "id" }, student[key])),
    element("td", { class: "figure" }, student.score),
    element("td", { class: "status" }, statusOf(student)),
    element("td", {}, parts),
  );
}

function setUpPrinting() {
  addEventListener("beforeprint", () => {
    if (byId("entry").open) return;
    const named = columns.slice(0, 1 + details.length).map(({ title }) => title);
    const titles = [...named, `mark of ${maxScore}`, "status", "points and failed cases"];
    byId("printed").replaceChildren(
      element("thead", {}, element("tr", {}, titles.map((title) => element("th", {}, title)))),
      element("tbody", {}, listed.map(printedRow)),
    );
  });
  addEventListener("afterprint", () => byId("printed").replaceChildren());
}
