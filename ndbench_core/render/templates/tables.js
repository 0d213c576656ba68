"use strict";
const textOf = (cell) => (cell.firstElementChild ?? cell).textContent.trim();

function sortKey(cell) {
  const text = cell.dataset.sort ?? textOf(cell);
  if (text === "" || text === "n/a") return null;
  const number = Number(text.replace(/^<|[,%]/g, ""));
  return Number.isNaN(number) ? text : number;
}

function sortBy(table, heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const each of table.tHead.rows[0].cells) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  const rows = [...table.tBodies[0].rows].map((row) => [sortKey(row.cells[heading.cellIndex]), row]);
  rows.sort(([a], [b]) => {
    // What is missing goes last in both directions.
    if (a === null || b === null) return (a === null) - (b === null);
    const bothNumbers = typeof a === "number" && typeof b === "number";
    return direction * (bothNumbers ? a - b : String(a).localeCompare(String(b)));
  });
  table.tBodies[0].append(...rows.map(([, row]) => row));
}

function addFilters(box, table) {
  const rows = [...table.tBodies[0].rows];
  const bar = Object.assign(document.createElement("div"), { className: "filters" });
  const labelled = (text, control) => {
    const label = document.createElement("label");
    label.append(text, control);
    bar.append(label);
    return control;
  };
  const search = labelled("Search", Object.assign(document.createElement("input"), { type: "search" }));
  const menus = box.dataset.filters.split(",").filter(Boolean).map((column) => {
    const values = [...new Set(rows.map((row) => textOf(row.cells[column])))].sort();
    const menu = document.createElement("select");
    menu.append(new Option("All", ""), ...values.map((value) => new Option(value, value)));
    return [column, labelled(table.tHead.rows[0].cells[column].textContent, menu)];
  });
  const status = document.createElement("span");
  status.setAttribute("role", "status");
  bar.append(status);
  bar.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    for (const row of rows) {
      const chosen = menus.every(([column, menu]) => !menu.value || textOf(row.cells[column]) === menu.value);
      row.hidden = !(chosen && row.textContent.toLowerCase().includes(wanted));
    }
    status.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} rows`;
  });
  box.querySelector(".scroll").before(bar);
}

for (const box of document.querySelectorAll(".table")) {
  const table = box.querySelector("table");
  if (table.tBodies[0].rows.length < 2) continue;
  for (const heading of table.tHead.rows[0].cells) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: heading.textContent });
    button.addEventListener("click", () => sortBy(table, heading));
    heading.replaceChildren(button);
  }
  if ("filters" in box.dataset) addFilters(box, table);
}
