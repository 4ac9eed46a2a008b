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
  import(`./${script}`).catch((error) =>
    showFailure(
      "The playground could not load. Check your connection and reload the page, " +
        `or try a newer browser. (${error.message})`,
    ),
  );
}
