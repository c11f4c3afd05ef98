// What leaves the page: text for the clipboard, and downloads.

const DOWNLOAD_MS = 60_000;

let isTouching = false;
document.addEventListener("pointerdown", (event) => (isTouching = event.pointerType !== "mouse"), { capture: true });
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (isTouching = false), { capture: true });

/** @param {string} text @returns {Promise<boolean>} whether the browser allowed it */
export async function copy(text) {
  // A finger counts as the user's wish only once it is lifted.
  if (isTouching) await new Promise((lifted) => addEventListener("pointerup", lifted, { once: true }));
  if (!navigator.clipboard) return copySelection(text);
  return navigator.clipboard.writeText(text).then(() => true, () => copySelection(text));
}

/** A school's own network is no secure host, and only this way works there. Safari needs a real selection. @param {string} text @returns {boolean} */
function copySelection(text) {
  const holder = Object.assign(document.createElement("pre"), { className: "unseen", textContent: text });
  document.body.append(holder);
  getSelection()?.selectAllChildren(holder);
  const done = new AbortController();
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { signal: done.signal });
  const isCopied = document.execCommand("copy");
  done.abort();
  holder.remove();
  return isCopied;
}

/** @param {string} name @param {Blob | null} blob @returns {void} */
export function download(name, blob) {
  if (!blob) return;
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
