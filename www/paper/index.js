// Prints some sheets, with the rest of the page hidden.

import { html, render } from "lit-html";
import baseStyles from "../figure/figure.css";
import { sheetOf } from "../figure/page.js";
import styles from "./paper.css";
import { onReturn } from "./return.js";

/** A browser that is going to print has said so by then. */
const PATIENCE_MS = 1500;

/** Takes away the last sheets, if they are still there. */
let tidyUp = () => {};

/**
 * @param {import("../figure/words.js").Words} say
 * @param {string} title
 */
export const sheetHeading = (say, title) =>
  html`<header><h1>${title}</h1><p class="name-line">${say("paper.name")}</p></header>`;

/**
 * @param {unknown} sheets each of class `sheet`
 * @param {string[]} ownStyles
 * @returns {Promise<boolean>} false if the page may not print, as in a sandbox without `allow-modals`
 */
export function printAlone(sheets, ownStyles) {
  tidyUp();
  const paper = document.body.appendChild(document.createElement("div"));
  paper.dataset.worksheet = "";
  const root = paper.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [baseStyles, styles, ...ownStyles].map(sheetOf);
  render(sheets, root);
  const onlyPaper = new CSSStyleSheet({ media: "print" });
  onlyPaper.replaceSync("body > :not([data-worksheet]) { display: none !important }");
  document.adoptedStyleSheets.push(onlyPaper);
  const listening = new AbortController();
  const { signal } = listening;
  tidyUp = () => {
    listening.abort();
    paper.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== onlyPaper);
  };
  return new Promise((resolve) => {
    const giveUp = setTimeout(() => {
      if (signal.aborted) return;
      tidyUp();
      resolve(false);
    }, PATIENCE_MS);
    const begun = () => {
      clearTimeout(giveUp);
      resolve(true);
    };
    addEventListener("beforeprint", begun, { signal });
    onReturn(tidyUp, signal);
    print();
  });
}
