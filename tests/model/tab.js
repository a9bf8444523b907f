// One browser tab with a figure in it, as the model test uses it.

import { ALL_TAGS } from "../support/browser.js";

const FIGURE = "main > [lang], .play > :first-child";
/** They leave the page, or start an interpreter. */
const NOT_PRESSED = /^(Share|Run|Full screen|Print|Keep your card|Copy|Challenge)/;

/** Runs in the page before anything else. */
function spy() {
  const { dispatchEvent } = EventTarget.prototype;
  EventTarget.prototype.dispatchEvent = function (event) {
    if (event.type === "standing") this.standing = event.detail;
    return dispatchEvent.call(this, event);
  };
  window.deep = (root, selector) =>
    [...root.querySelectorAll("*")].flatMap((node) => [
      ...(node.matches(selector) ? [node] : []),
      ...(node.shadowRoot ? window.deep(node.shadowRoot, selector) : []),
    ]);
  window.clicked = [];
  addEventListener("click", (event) =>
    window.clicked.push(event.composedPath().find((node) => node.matches?.("button, summary"))),
  );
}

export const spyOn = (context) => context.addInitScript(spy);

export class Tab {
  constructor(page) {
    this.page = page;
  }

  /** Hurries whatever is playing, and waits for its end. */
  async rest() {
    await this.page.waitForFunction(
      (tags) => {
        const figures = window.deep(document, tags);
        const busy = figures.filter(({ standing }) => standing?.isBusy ?? true);
        for (const figure of busy) figure.setAttribute("speed", 1000);
        return figures.length > 0 && busy.length === 0;
      },
      ALL_TAGS.join(),
      { polling: 20 },
    );
  }

  look() {
    return this.page.locator(FIGURE).evaluate((figure) => {
      const { speed: _, ...attributes } = Object.fromEntries(
        [...figure.attributes].map(({ name, value }) => [name, value]),
      );
      return {
        attributes,
        goals: figure.standing.goals,
        status: figure.shadowRoot.querySelector(".figure > .speech [role=status]")?.textContent ?? "",
        story: document.querySelector(".beats > :not(.offstage)")?.dataset.goal,
        bet: document.querySelector(".bet [aria-pressed=true]")?.textContent,
        text: figure.shadowRoot.innerHTML,
      };
    });
  }

  /** One of the controls that can be used now. `.more` is a menu, and is only opened. */
  async control(selector, dice) {
    const found = await this.page.evaluateHandle(
      ([selector, dice, skipped]) => {
        const usable = window
          .deep(document.querySelector("main"), selector)
          .filter((control) => control.checkVisibility({ visibilityProperty: true }))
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
      if (!control.matches("select")) return control.click();
      control.selectedIndex = (control.selectedIndex + 1 + dice) % control.length;
      control.dispatchEvent(new Event("change"));
    }, dice);
  }

  /** Random presses seldom miss often enough to be offered a nudge. */
  async missTwice() {
    await this.page.locator(FIGURE).evaluate((figure) => figure.setAttribute("misses", 2));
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
    const figure = this.page.locator(FIGURE);
    const unfold = (isOpen) =>
      figure.evaluate(({ shadowRoot }, open) => {
        for (const menu of shadowRoot.querySelectorAll(".more, .share")) menu.open = open;
      }, isOpen);
    await unfold(true);
    const box = (name) => figure.getByRole("textbox", { name }).first();
    await box(/^Link$/).waitFor();
    for (const tick of await figure.locator(".share > .stack > .row > .tick > :not(:checked)").elementHandles())
      await this.press(tick);
    await this.rest();
    const { speed: _, ...link } = Object.fromEntries(
      new URLSearchParams(new URL(await box(/^Link$/).inputValue()).hash.slice(1)),
    );
    const description = await box(/^Alternative text/).inputValue();
    await unfold(false);
    return { link, description };
  }
}
