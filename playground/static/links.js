// Links that carry fields of text after their #, which a browser does not send to the server.

export function linkedFields() {
  const fragment = location.hash.slice(1);
  return fragment.includes("=") ? Object.fromEntries(new URLSearchParams(fragment)) : null;
}

export const bareAddress = () => location.pathname + location.search;

function linkTo(fields) {
  const address = new URL(location.href);
  // A messaging app takes a closing full stop or dash for the sender's punctuation.
  const escape = (mark) => `%${mark.charCodeAt(0).toString(16)}`;
  address.hash = `${new URLSearchParams(fields)}`.replace(/[*_]|[.-]$/g, escape);
  return address.href;
}

// Gives a sentence to show.
export async function shareLink(fields) {
  const url = linkTo(fields);
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ url });
      return "";
    }
    await navigator.clipboard.writeText(url);
    return "The link is copied.";
  } catch (error) {
    return error.name === "AbortError" ? "" : `Copy this link: ${url}`;
  }
}
