// The class's data, and what every view of it needs.

const byId = (id) => document.getElementById(id);
const { maxScore, verdicts, meanings, problems, students, bars, groups, similar } =
  JSON.parse(byId("data").textContent);
students.forEach((student, position) => (student.position = position));

// Every view is built with this, so a string is always text and never markup.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) made.append(child);
  return made;
}

const counted = (amount, noun) => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
const studentLink = (student) => element("a", { href: `#s${student.position}` }, student.name);
const verdictAt = (part, at) => verdicts[part.cases[at]] ?? "";
const isFailure = (verdict) => !["", "AC", "SKIP"].includes(verdict);
const withoutCases = (part) => meanings[part.verdict] ?? (part.score ? "no program" : "not marked");
const labelled = (problem, text) => (problems.length > 1 ? `${problem.name}: ${text}` : text);
const statusOf = (student) =>
  [student.status, student.late && "late", student.adjusted && "adjusted"].filter(Boolean).join(", ");
