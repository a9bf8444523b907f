// The links that every release must open: at least one for each figure, made by Share in mid-use.

import { readFileSync } from "node:fs";

const fixture = JSON.parse(readFileSync(new URL("../fixtures/links-v1.json", import.meta.url)));

/** `says` is part of the narration. `shows` has what else a screen reader finds, where the narration tells too little. */
export const PINNED = Object.entries(fixture).map(([link, meaning]) => {
  const { v: _, figure: tag, ...attributes } = Object.fromEntries(new URLSearchParams(link));
  const { says, shows = [] } = typeof meaning === "string" ? { says: meaning } : meaning;
  return { link, tag, attributes, says, shows };
});

export function asMarkup({ tag, attributes }) {
  const escaped = (value) => value.replace(/[&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${tag}${written.join("")}></${tag}>`;
}

/**
 * Opens each pinned figure in turn, presses a button in it, and lists what went wrong.
 * It runs in the page, of any browser, so it uses nothing outside itself.
 */
export async function tryFigures(pinned) {
  const faults = [];
  let link;
  const report = (fault) => faults.push(`${link}: ${fault}`);
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => report(`broke ${violatedDirective}`));

  async function comesTrue(check, tries = 1000) {
    for (let left = tries; left > 0 && !check(); left--) await new Promise((resolve) => setTimeout(resolve, 10));
    return check();
  }
  /** Looks inside inner figures too. */
  const within = (host, selector) =>
    [...(host.shadowRoot?.querySelectorAll("*") ?? [])].flatMap((node) =>
      node.matches(selector) ? [node] : within(node, selector),
    );

  async function answersAPress(figure) {
    let isChanged = false;
    figure.addEventListener("change", () => {
      isChanged = true;
    });
    await comesTrue(() => within(figure, "[aria-busy=true]").length === 0);
    // Nothing plays off screen.
    figure.scrollIntoView();
    // Help comes first because it is safe: the first of the others may run a program.
    const pressable = "button:not([aria-disabled], [aria-pressed=true], .more *)";
    for (const button of [...within(figure, `.help ${pressable}`), ...within(figure, pressable)]) {
      button.click();
      if (await comesTrue(() => isChanged, 50)) break;
    }
    return comesTrue(() => isChanged);
  }

  for (const { tag, attributes, says, ...pin } of pinned) {
    link = pin.link;
    const figure = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
    document.body.prepend(figure);
    const narration = () => within(figure, "[role=status]").map(({ textContent }) => textContent);
    if (!(await comesTrue(() => narration().some((text) => text.includes(says))))) report(`says “${narration()}”`);
    else if (getComputedStyle(within(figure, ".figure")[0]).borderRadius !== "16px") report("has no styles");
    else if (!(await answersAPress(figure))) report("answers no press");
    figure.remove();
  }
  return faults;
}
