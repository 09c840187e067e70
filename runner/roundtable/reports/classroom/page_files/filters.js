// Which students the teacher has asked for.

const paired = new Set(similar.flatMap(([, first, second]) => [first, second]));
const kinds = {
  graded: (student) => student.status === "graded",
  flagged: (student) => student.status === "flagged",
  missing: (student) => student.status === "missing",
  late: (student) => student.late,
  adjusted: (student) => student.adjusted,
  "below full marks": (student) => student.score !== "" && +student.score < +maxScore,
  "with a similar program": (student) => paired.has(student.position),
};
const codes = Object.fromEntries(Object.entries(verdicts).map(([code, name]) => [name, code]));
const hasVerdict = (part, verdict) => part.verdict === verdict || part.cases.includes(codes[verdict]);

let subset = null; // those behind a link: a case, a bar or a group

function subsetAt(hash) {
  const [kind, first, second] = hash.slice(1).split("-");
  const listed = { bar: bars, group: groups }[kind]?.[first];
  if (listed?.members) {
    const members = new Set(listed.members);
    const title = [listed.title, listed.detail].filter(Boolean).join("; ");
    return { hash, title, has: (student) => members.has(student.position) };
  }
  const label = kind === "case" && problems[first]?.cases?.[second]?.label;
  if (!label) return null;
  return {
    hash,
    title: `Failed ${labelled(problems[first], label)}`,
    column: `${first}-${second}`,
    has: (student) => isFailure(verdictAt(student.parts[first], second)),
  };
}

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function searchedText(student) {
  const names = [student.name, student.download, student.id, student.team, ...student.otherIds];
  return (student.searched ??= folded(names.join(" ")));
}

function chosenProblems() {
  const chosen = byId("problem").value;
  return chosen ? [+chosen] : [...problems.keys()];
}

function matchingStudents() {
  const words = folded(byId("search").value).split(/[\s,]+/);
  const [kind, verdict, within] = [byId("kind").value, byId("verdict").value, chosenProblems()];
  return students.filter(
    (student) =>
      words.every((word) => !word || searchedText(student).includes(word)) &&
      (!kind || kinds[kind](student)) &&
      (!verdict || within.some((at) => hasVerdict(student.parts[at], verdict))) &&
      (!subset || subset.has(student)),
  );
}

// In words, since a printout has no search box to tell why some are left out.
function activeFilters() {
  const search = byId("search").value.trim();
  const selects = [...byId("filters").querySelectorAll("select")].filter((select) => select.value);
  const texts = selects.map((select) => select.selectedOptions[0].text);
  return [subset?.title, search && `“${search}”`, ...texts].filter(Boolean);
}

function setUpFilters() {
  const fill = (id, all, options) =>
    byId(id).append(new Option(all, ""), ...options.map(([value, text]) => new Option(text, value)));
  const occurs = (verdict) => students.some((one) => one.parts.some((part) => hasVerdict(part, verdict)));
  const present = Object.keys(kinds).filter((kind) => students.some(kinds[kind]));
  fill("kind", "All students", present.map((kind) => [kind, kind]));
  fill("verdict", "Any verdict", Object.entries(meanings).filter(([name]) => isFailure(name) && occurs(name)));
  fill("problem", "All problems", problems.map((problem, at) => [at, problem.name]));
}
