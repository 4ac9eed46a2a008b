// The search page: shows what the address asks for, and then follows what is typed.
"use strict";

{
  const MOST = 30;
  const ranking = new Ranking(SEARCH_INDEX);
  const form = document.getElementById("search-form");
  const box = form.elements.q;

  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  const source = ({ kind, game, type, page }) => {
    if (kind === "api") return `API · ${type}`;
    if (kind === "page") return "Manual";
    if (kind === "section") return `Manual · ${page}`;
    return `${game ? game[0].toUpperCase() + game.slice(1) : "Every game"} · ${kind}`;
  };

  const result = (entry) => {
    const item = element("li");
    item.append(
      element("a", { href: entry.url, textContent: entry.title ?? entry.name }),
      element("p", { className: "source", textContent: source(entry) }),
      element("p", { className: "summary", textContent: entry.summary ?? "" }),
    );
    return item;
  };

  const tally = (count) => {
    if (count > MOST) return `The best ${MOST} results`;
    return ["Nothing was found. Try other words.", "1 result"][count] ?? `${count} results`;
  };

  const show = () => {
    const found = ranking.find(box.value);
    document.getElementById("search-found").replaceChildren(...found.slice(0, MOST).map(result));
    document.getElementById("search-status").textContent = box.value.trim() && tally(found.length);
  };

  box.addEventListener("input", show);
  // So that Back from a result returns to these results.
  box.addEventListener("change", () =>
    history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    box.blur(); // A phone's keyboard hides the results.
  });

  box.value = new URLSearchParams(location.search).get("q") ?? "";
  show();
}
