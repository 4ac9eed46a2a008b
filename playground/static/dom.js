// What the pages share. Text only ever enters a page as a text node.

const PASSED_RECORD = "cardrules-record";
const IN_ADDRESS = "#record=";

export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function clauseLink(id, text = id) {
  return make("a", { href: `../rules/${id.split(".")[0]}.html#${id}` }, text);
}

export function showResult(section, ...children) {
  section.replaceChildren(...children);
  section.hidden = false;
}

// On a phone a result is below its form, and a screen reader is still in that form.
export function focusResult(section) {
  section.focus({ preventScroll: true });
  section.firstChild.scrollIntoView({ block: "nearest" });
  if (section.getBoundingClientRect().top > innerHeight / 2) section.scrollIntoView();
}

export function openInReferee(record) {
  try {
    sessionStorage.setItem(PASSED_RECORD, record);
    location.href = "referee.html#handed-over";
  } catch {
    // Storage is blocked or full. What follows # in an address is not sent to the server either.
    location.href = `referee.html${IN_ADDRESS}${encodeURIComponent(record)}`;
  }
}

export function passedRecord() {
  const { hash } = location;
  try {
    return hash === "#handed-over" ? sessionStorage.getItem(PASSED_RECORD) : null;
  } catch {
    return null;
  }
}
