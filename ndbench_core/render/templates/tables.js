"use strict";
const textOf = (cell) => cell.firstChild?.textContent.trim() ?? "";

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

// The filters live in the page's address, so a link can set them and Back restores them.
const address = () => new URLSearchParams(location.search);

function addFilters(box, number) {
  const items = [...box.querySelectorAll("[data-facets]")].map((item) => [item, JSON.parse(item.dataset.facets)]);
  const bar = Object.assign(document.createElement("div"), { className: "filters" });
  const labelled = (text, control) => {
    const label = document.createElement("label");
    label.append(text, Object.assign(control, { name: number ? `${text} ${number + 1}` : text, autocomplete: "off" }));
    bar.append(label);
    return control;
  };
  const search = labelled("Search", Object.assign(document.createElement("input"), { type: "search" }));
  const menus = JSON.parse(box.dataset.filters).map((name, index) => {
    const values = [...new Set(items.flatMap(([, facets]) => facets[index]))];
    values.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const menu = labelled(name, document.createElement("select"));
    menu.append(new Option("All", ""), ...values.map((value) => new Option(value, value)));
    menu.parentElement.hidden = items.every(([, facets]) => facets[index].length === values.length);
    return menu;
  });
  const status = document.createElement("span");
  status.setAttribute("role", "status");
  bar.append(status);
  box.querySelector(".items").before(bar);

  function apply() {
    const wanted = search.value.trim().toLowerCase();
    for (const [item, facets] of items) {
      const chosen = menus.every((menu, index) => !menu.value || facets[index].includes(menu.value));
      item.hidden = !(chosen && (!wanted || item.textContent.toLowerCase().includes(wanted)));
    }
    status.textContent = `${items.filter(([item]) => !item.hidden).length} of ${items.length} ${box.dataset.noun}`;
    for (const link of document.querySelectorAll(".choices a")) link.search = location.search;
  }

  function restore() {
    search.value = address().get(search.name) ?? "";
    for (const menu of menus) {
      const value = address().get(menu.name) ?? "";
      // A choice from another board may match nothing here, and must still show.
      if (![...menu.options].some((option) => option.value === value)) {
        menu.append(new Option(value, value));
        menu.parentElement.hidden = false;
      }
      menu.value = value;
    }
    apply();
  }

  bar.addEventListener("input", ({ target }) => {
    const url = new URL(location.href);
    if (target.value) url.searchParams.set(target.name, target.value);
    else url.searchParams.delete(target.name);
    history.replaceState(null, "", url);
    apply();
  });
  addEventListener("pageshow", restore);
  addEventListener("popstate", restore);
  restore();
}

for (const table of document.querySelectorAll(".table table")) {
  if (table.tBodies[0].rows.length < 2) continue;
  for (const heading of table.tHead.rows[0].cells) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: heading.textContent });
    button.addEventListener("click", () => sortBy(table, heading));
    heading.replaceChildren(button);
  }
}
document.querySelectorAll("[data-filters]").forEach(addFilters);

// A cell's link names the cell, so that the way back leads to it.
const back = document.querySelector(".back a");
if (back && address().has("from")) back.hash = address().get("from");
