// The game of this tab, kept through a reload and through a visit to another page.

const KEY = "cardrules-game";

export function keep(game) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(game));
  } catch {
    // Storage is blocked or full. An older step of the game must not come back in its place.
    forget();
  }
}

export function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null;
  }
}

export function forget() {
  try {
    sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}
