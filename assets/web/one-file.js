// Makes a page that is whole in one file, as `web --single` does: each address that this page has
// becomes the data itself.

/** @param {string} address @returns {Promise<Blob>} */
async function fetchWhole(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
  return response.blob();
}

/** @param {Blob} blob @returns {Promise<string>} */
function dataAddressOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {Record<string, string>} addresses @returns {Promise<string>} the same with their data, as JSON */
async function withData(addresses) {
  const each = Object.entries(addresses).map(async ([name, address]) => [name, await dataAddressOf(await fetchWhole(address))]);
  return JSON.stringify(Object.fromEntries(await Promise.all(each)));
}

/** @param {string} text @returns {string} */
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/**
 * It starts from the template, so nothing that a host or an extension has put in this page gets in.
 * @param {Record<string, string>} parts
 * @param {Record<string, string>} files
 * @param {string} start the fragment that it opens at
 * @returns {Promise<Blob>}
 */
export async function oneFilePage(parts, files, start) {
  const packed = await fetchWhole(parts.template);
  const template = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).text();
  /** @type {Record<string, string>} */
  const values = { parts: await withData(parts), files: await withData(files), start };
  const page = template.replace(/\{\{(parts|files|start)\}\}/g, (_, name) => escaped(values[name]));
  return new Blob([page], { type: "text/html" });
}
