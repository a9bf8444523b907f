// The folder on the web that an address names.

const THIS_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/;
const FILE = /\.(html?|js)$/i;

/** @param {string} text */
function parsed(text) {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/**
 * Undefined unless others could reach it. Without `https://`, it has to begin with a name such as `school.org`.
 * @param {string} typed
 */
export function folderAt(typed) {
  const text = typed.trim();
  const [, scheme, host = ""] = text.match(/^(https?:\/\/)?([^/?#]*)/i) ?? [];
  const isHost = /^[^\s\\@]+$/.test(host) && (scheme || (/^[^.:]+(\.[^.:]+)+(:\d+)?$/.test(host) && !FILE.test(host)));
  const url = isHost ? parsed(scheme ? text : `https://${text}`) : undefined;
  if (!url || THIS_COMPUTER.test(url.hostname)) return undefined;
  const folders = url.pathname.split("/").filter(Boolean);
  if (FILE.test(folders.at(-1) ?? "")) folders.pop();
  return new URL(["", ...folders, ""].join("/"), url.origin);
}
