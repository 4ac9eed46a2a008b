// What the site keeps in this browser. Each kind of thing, such as "dispute", has any number of
// items: "cardrules/KIND/ID" holds { version, saved, value }, and "cardrules/KIND" the ID last used.

const VERSION = 1;
const NOT_STORED =
  "This browser will not store what you enter, so it is lost when you leave this page. " +
  "Its storage is blocked or full.";
const UNREADABLE = "What this browser had stored could not be read. It is left as it is, and this page starts afresh.";

// What the browser refused, which then lasts as long as the page.
const unstored = new Map();
let metUnreadable = false;

// The page has one item open at a time. With `most`, only that many of the latest are kept.
export function savedItems(kind, { isValid, most = Infinity }) {
  const latest = `cardrules/${kind}`;
  const keyOf = (id) => `${latest}/${id}`;
  let openId = null;
  // The open item as this tab last knew it.
  let known = null;

  function parse(text) {
    try {
      const item = JSON.parse(text);
      return item.version === VERSION && isValid(item.value) ? item : null;
    } catch {
      return null;
    }
  }

  // Give an item's value, by default that of the one last used in any tab. Null if there is none.
  function open(id = read(latest)) {
    [openId, known] = [id, id && read(keyOf(id))];
    const item = parse(known);
    if (known && !item) {
      metUnreadable = true;
      openId = null;
      showProblem();
    }
    return item?.value ?? null;
  }

  // What another tab has written meanwhile stays as it is, and this tab goes on in a new item.
  function save(value) {
    const isNew = !openId || read(keyOf(openId)) !== known;
    if (isNew) openId = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    if (isNew) others().slice(most - 1).forEach(({ id }) => remove(id));
    known = value === null ? null : JSON.stringify({ version: VERSION, saved: new Date(), value });
    write(keyOf(openId), known);
    write(latest, openId);
  }

  // All but the open item, the latest first.
  function others() {
    const ids = keys().flatMap((key) => (key.startsWith(keyOf("")) ? [key.slice(keyOf("").length)] : []));
    const items = ids.filter((id) => id !== openId).map((id) => ({ ...parse(read(keyOf(id))), id }));
    return items.filter((item) => item.value).sort((one, other) => new Date(other.saved) - new Date(one.saved));
  }

  const remove = (id) => write(keyOf(id), null);
  return {
    open,
    save,
    others,
    remove,
    // The open item is put aside, and the next save begins another.
    close: () => (openId = known = null),
    id: () => openId,
    // Whether another tab has saved since this one last opened or saved.
    isBehind: () => (read(keyOf(read(latest))) ?? null) !== (known ?? null),
  };
}

function read(key) {
  try {
    return unstored.has(key) ? unstored.get(key) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  showProblem();
}

function keys() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unstored.keys()])];
  } catch {
    return [...unstored.keys()];
  }
}

export const storageProblem = () => (unstored.size ? NOT_STORED : metUnreadable ? UNREADABLE : "");

function showProblem() {
  const note = document.getElementById("storage-problem");
  if (note && note.textContent !== storageProblem()) note.textContent = storageProblem();
}

// A person should learn of blocked storage before they have entered anything.
write("cardrules/probe", "");
if (!unstored.size) write("cardrules/probe", null);
