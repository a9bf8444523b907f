// Where the figures are published, which links and snippets point at.

import { parts } from "page";

/** @param {string} text */
function parsed(text) {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/**
 * The folder that an address names, if it is on the web.
 * @param {string} typed
 */
export function folderAt(typed) {
  const text = /^\w+:\/\//.test(typed.trim()) ? typed.trim() : `https://${typed.trim()}`;
  const url = /\s/.test(text.split("/")[2] ?? "") ? undefined : parsed(text);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  const folder = url.pathname
    .replace(/\/[^/]*\.(html?|js)$/, "")
    .replace(/\/*$/, "/")
    .replace(/^\/+/, "/");
  return new URL(folder, url.origin);
}

/** Where this copy is hosted, unless only this computer can reach it. */
export function ownFolder() {
  const folder = parts.script && folderAt(new URL(".", parts.script.src).href);
  return folder && !/^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(folder.hostname) ? folder : undefined;
}
