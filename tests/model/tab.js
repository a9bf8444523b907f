// One browser tab with a figure in it, as the model test uses it.

import { ALL_TAGS } from "../support/browser.js";

const FIGURE = "main > [lang], .play > :first-child";
const STATUS = ".figure > .speech [role=status]";
/** They leave the page, or start an interpreter. */
const NOT_PRESSED = /^(Share|Run|Full screen|Print|Keep your card|Copy|Challenge)/;

/** Runs in the page before anything else. */
function spy(tags) {
  const { dispatchEvent } = EventTarget.prototype;
  EventTarget.prototype.dispatchEvent = function (event) {
    if (event.type === "standing") this.standing = event.detail;
    return dispatchEvent.call(this, event);
  };
  window.until = async (check) => {
    for (const end = Date.now() + 15_000; !check(); await new Promise((resolve) => setTimeout(resolve, 10)))
      if (Date.now() > end) throw new Error(`Never true: ${check}`);
  };
  /** Hurries whatever is playing, and waits for its end. */
  window.comeToRest = () =>
    window.until(() => {
      const figures = window.deep(document, tags);
      const busy = figures.filter(({ standing }) => standing?.isBusy ?? true);
      for (const figure of busy) figure.setAttribute("speed", 1000);
      return figures.length > 0 && busy.length === 0;
    });
  window.clicked = [];
  addEventListener("click", (event) =>
    window.clicked.push(event.composedPath().find((node) => node.matches?.("button, summary"))),
  );
}

export const spyOn = (context) => context.addInitScript(spy, ALL_TAGS.join());

/** Runs in the page. */
async function readShareWithoutHelp(selector) {
  const { shadowRoot } = document.querySelector(selector);
  const menus = shadowRoot.querySelectorAll(".more, .share");
  const box = (name) => shadowRoot.querySelector(`.copyable[aria-label^="${name}"] textarea`);
  for (const menu of menus) menu.open = true;
  await window.until(() => box("Link"));
  for (const tick of shadowRoot.querySelectorAll(".share > .stack > .row > .tick > :not(:checked)")) {
    tick.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  await window.comeToRest();
  const shared = { link: box("Link").value, description: box("Alternative text").value };
  for (const menu of menus) menu.open = false;
  return shared;
}

/** Runs in the page. It asks a copy, so that the figure stays as the reader left it. */
async function readStatusUnderNudge([selector, status]) {
  const figure = document.querySelector(selector);
  if (!figure.hasAttribute("nudged")) return null;
  const copy = figure.cloneNode();
  copy.removeAttribute("nudged");
  document.body.append(copy);
  await window.comeToRest();
  const text = copy.shadowRoot.querySelector(status).textContent;
  copy.remove();
  return text;
}

export class Tab {
  constructor(page) {
    this.page = page;
  }

  rest() {
    return this.page.evaluate(() => window.comeToRest());
  }

  look() {
    return this.page.evaluate(
      ([selector, status]) => {
        const figure = document.querySelector(selector);
        const { speed: _, ...attributes } = Object.fromEntries(
          [...figure.attributes].map(({ name, value }) => [name, value]),
        );
        const markup = figure.shadowRoot.innerHTML;
        return {
          attributes,
          goals: figure.standing.goals,
          status: figure.shadowRoot.querySelector(status)?.textContent ?? "",
          story: document.querySelector(".beats > :not(.offstage)")?.dataset.goal,
          bet: document.querySelector(".bet [aria-pressed=true]")?.textContent,
          hasFocus: document.activeElement !== document.body,
          isDrawn: markup.includes("aria-busy"),
          junk: markup.match(/NaN|undefined|Infinity|\[object/)?.[0],
          rawKey: markup.match(/[>"][a-z-]+\.[a-z-]{3,}(\.[a-z-]+)*[<"]/)?.[0],
        };
      },
      [FIGURE, STATUS],
    );
  }

  /** What the figure would say without its nudge, or null if it shows none. */
  statusUnderNudge() {
    return this.page.evaluate(readStatusUnderNudge, [FIGURE, STATUS]);
  }

  /** One of the controls that can be used now. `.more` is a menu, and is only opened. */
  async control(selector, dice) {
    const found = await this.page.evaluateHandle(
      ([selector, dice, skipped]) => {
        const usable = window
          .deep(document.querySelector("main"), selector)
          .filter(window.isShown)
          .filter((control) => !control.matches("[aria-disabled=true], :disabled, .recall, .share *, [inert] *"))
          .filter((control) => !control.getRootNode().host?.closest("[inert]"))
          .filter((control) => !new RegExp(skipped).test(control.textContent.trim()));
        usable[dice % usable.length]?.scrollIntoView({ block: "nearest" });
        return usable[dice % usable.length];
      },
      [selector, dice, NOT_PRESSED.source],
    );
    return found.asElement();
  }

  async press(control, dice = 0) {
    await control.evaluate((control, dice) => {
      control.focus();
      if (!control.matches("select")) return control.click();
      control.selectedIndex = (control.selectedIndex + 1 + dice) % control.length;
      control.dispatchEvent(new Event("change"));
    }, dice);
  }

  /** Random presses seldom miss often enough to be offered a nudge. */
  async missTwice() {
    await this.page.evaluate((selector) => document.querySelector(selector).setAttribute("misses", 2), FIGURE);
    await this.rest();
  }

  /** Returns how many of the two taps were heard by a control, and whether that one is meant to repeat. */
  async tapTwice(control) {
    const { x, y, width, height } = await control.boundingBox();
    await this.page.evaluate(() => window.clicked.splice(0));
    await this.page.mouse.dblclick(x + width / 2, y + height / 2);
    return this.page.evaluate(() => {
      const [first, second] = window.clicked.filter(Boolean);
      return { isHeardTwice: Boolean(second), repeats: first === second && first?.hasAttribute("data-repeats") };
    });
  }

  /** The link and the description that Share gives, with all help hidden. */
  async sharedWithoutHelp() {
    const { link, description } = await this.page.evaluate(readShareWithoutHelp, FIGURE);
    const { speed: _, ...state } = Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));
    return { state, description };
  }
}
