// The first script of every page. It is no module, because a module does not run from file://.

// The manual's theme switch stores "light", "dark" or "auto".
function followTheme() {
  try {
    document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "auto";
  } catch {
    // Storage is blocked, so the manual has stored no choice.
  }
}
followTheme();
addEventListener("storage", followTheme);
addEventListener("pageshow", followTheme);

function showFailure(text) {
  document.getElementById("loading").hidden = true;
  const failure = document.getElementById("failure");
  failure.textContent = text;
  failure.scrollIntoView({ block: "nearest" });
}

function openPage(script) {
  if (location.protocol === "file:") {
    return showFailure(
      "The playground cannot run from a file: it needs a web server. In the site's folder, " +
        "run “python -m http.server”, and open the address that it prints.",
    );
  }
  document.getElementById("loading").hidden = false;
  // offline/status.js waits for this.
  window.pageStarted = start(script).catch((error) =>
    showFailure(
      "The playground could not load. Check your connection and reload the page, " +
        `or try a newer browser. (${error.message})`,
    ),
  );
}

// Until the site is stored, the HTTP cache or a server that changes can mix the files of two builds.
async function start(script) {
  const { build } = document.querySelector("script[data-build]").dataset;
  const insistOn = (found) => {
    if (found !== build) throw new Error("the site has changed since this page was fetched");
  };
  const listing = await (await fetch("downloads.json", { cache: "no-cache" })).json();
  insistOn(listing.build);
  // An import takes whatever the HTTP cache has, so that is first brought up to date.
  const renew = ([name, integrity]) => fetch(name, { cache: "no-cache", integrity });
  await Promise.all(Object.entries(listing.scripts).map(renew));
  const { ask } = await import("./python.js");
  insistOn(await ask("build"));
  await import(`./${script}`);
  await ask(null);
}
