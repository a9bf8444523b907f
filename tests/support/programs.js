// Running a program in a code figure.

import { button, LOADER, open } from "./browser.js";

export const editorOf = (page) => page.getByRole("textbox", { name: "Your program" });

export const openCode = (markup, options) => open(markup, { head: LOADER, ...options });

/** Runs what is in the editor, or this instead, and returns what the figure then says. */
export async function run(page, code) {
  if (code !== undefined) await editorOf(page).fill(code);
  await button(page, "Run").click();
  await page.getByRole("button", { name: "Stop", disabled: true }).waitFor({ timeout: 60_000 });
  return (await page.locator(".speech").innerText()).trim();
}

export const printed = async (page) => (await page.getByRole("log").allInnerTexts()).join("");
