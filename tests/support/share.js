// What the Share menu hands out.

import { readFileSync } from "node:fs";
import { button, more, open } from "./browser.js";

export async function openShare(page) {
  if (await page.locator(".share summary").isHidden()) await more(page).click();
  await page.locator(".share summary").click();
  await page.locator(".share :is([inputmode=url], .qr)").first().waitFor({ state: "attached" });
  const text = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();
  return {
    text,
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
      return readFileSync(await file.path());
    },
  };
}

/** The link and both snippets for a figure. */
export async function shared(markup, options) {
  const page = await open(markup, options);
  const { text } = await openShare(page);
  const texts = {
    link: await text("Link"),
    script: await text("Snippet for a web page"),
    frame: await text("Snippet with an iframe"),
  };
  await page.context().close();
  return texts;
}
