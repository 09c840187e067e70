// A link into a folded part asks for it.
function unfoldTarget() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!target?.closest("details")) return;
  for (let fold = target; (fold = fold.closest("details")); fold = fold.parentElement) {
    fold.open = true;
  }
  target.scrollIntoView();
}

function matches(row, { name = "", topic, tag, difficulty }) {
  const text = row.dataset.name.toLowerCase();
  return (
    name.toLowerCase().split(/\s+/).every((word) => text.includes(word)) &&
    (!topic || row.dataset.topic === topic) &&
    (!tag || JSON.parse(row.dataset.tags).includes(tag)) &&
    (!difficulty || row.dataset.difficulty === difficulty)
  );
}

function filter(form) {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  const wanted = Object.fromEntries(chosen);
  const rows = [...document.querySelectorAll(".problems tbody tr")];
  for (const row of rows) row.hidden = !matches(row, wanted);
  for (const part of document.querySelectorAll(".problems")) {
    part.hidden = !part.querySelector("tbody tr:not([hidden])");
    part.classList.toggle("with-techniques", "techniques" in wanted);
  }
  const shown = rows.filter((row) => !row.hidden).length;
  const all = `${rows.length} ${rows.length === 1 ? "problem" : "problems"}`;
  document.getElementById("matches").textContent = shown < rows.length ? `${shown} of ${all}` : all;
  return new URLSearchParams(chosen);
}

// The address holds the filters, so that they can be linked to and survive the Back button.
function setUpFilters(form) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field?.type === "checkbox") field.checked = true;
    else if (field) field.value = value;
  }
  filter(form);
  form.addEventListener("input", () => history.replaceState(null, "", `?${filter(form)}`));
  form.addEventListener("submit", (event) => event.preventDefault());
}

addEventListener("hashchange", unfoldTarget);
addEventListener("DOMContentLoaded", () => {
  unfoldTarget();
  const form = document.getElementById("filters");
  if (form) setUpFilters(form);
});
