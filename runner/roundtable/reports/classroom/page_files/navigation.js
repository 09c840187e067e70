// The address tells what is shown, so that links, Back and a reload work:
// #s3 is a student, #s3-0-5 a case of that student's; #case-0-5, #bar-2 and #group-1 are subsets.

const dialog = byId("entry");
let neighbours = [];

function openEntry(student, place) {
  drawEntry(student);
  const at = listed.indexOf(student);
  neighbours = at < 0 ? [] : [listed[at - 1], listed[at + 1]];
  if (!dialog.open) dialog.showModal();
  const focused = document.activeElement;
  byId("previous-student").disabled = !neighbours[0];
  byId("next-student").disabled = !neighbours[1];
  if (focused.disabled || !dialog.contains(focused)) byId("close").focus();
  dialog.scrollTop = 0;
  const target = place && dialog.querySelector(`[data-place="${place}"]`);
  if (!target) return;
  target.closest("details")?.setAttribute("open", "");
  target.classList.add("chosen");
  target.scrollIntoView();
}

function closeEntry() {
  dialog.close();
  history.replaceState(null, "", subset?.hash ?? "#");
}

function showSubset(chosen) {
  subset = chosen;
  byId("filters").reset();
  drawHeadings();
  drawGrid();
  padScrolling();
  grid.querySelector("thead .chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("students").scrollIntoView();
  byId("showing").focus({ preventScroll: true });
}

function followAddress() {
  const [, position, place] = location.hash.match(/^#s(\d+)(?:-([\d-]+))?$/) ?? [];
  if (students[position]) return openEntry(students[position], place);
  const [chosen, wasOpen] = [subsetAt(location.hash), dialog.open];
  dialog.close();
  if (wasOpen && chosen?.hash === subset?.hash) return;
  if (chosen || (subset && !location.hash)) showSubset(chosen);
}

function setUpEntries() {
  ["previous-student", "next-student"].forEach((id, side) =>
    byId(id).addEventListener("click", () => location.replace(`#s${neighbours[side].position}`)),
  );
  byId("close").addEventListener("click", closeEntry);
  dialog.addEventListener("cancel", closeEntry);
  dialog.addEventListener("mousedown", (event) => {
    if (event.target === dialog && event.offsetX < 0) closeEntry();
  });
  addEventListener("hashchange", followAddress);
  followAddress();
}

function setUpShortcuts() {
  byId("filters").addEventListener("submit", (event) => {
    event.preventDefault();
    if (listed.length) location.hash = `s${listed[0].position}`;
  });
  byId("clear").addEventListener("click", () => {
    history.pushState(null, "", "#");
    showSubset(null);
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target === byId("search");
    if (dialog.open || event.isComposing || event.key !== (isTyping ? "ArrowDown" : "/")) return;
    event.preventDefault();
    (isTyping ? grid.querySelector("tbody a") : byId("search"))?.focus();
    if (!isTyping) byId("search").select();
  });
  addEventListener("click", ({ target }) => {
    if (target.closest("a")?.getAttribute("href") === location.hash) followAddress();
    if (!target.matches(".unfold button")) return;
    const rows = target.closest("table").querySelectorAll(".folded");
    for (const row of rows) row.classList.remove("folded");
    rows[0].querySelector("a")?.focus();
    target.closest("tr").remove();
  });
}

setUpFilters();
setUpGrid();
setUpPrinting();
setUpShortcuts();
addEventListener("DOMContentLoaded", setUpEntries);
