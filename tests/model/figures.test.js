// Every figure, by itself in embed.html.

import { test } from "node:test";
import { ALL_TAGS, HOME, newPage } from "../support/browser.js";
import { assertRulesHold } from "./commands.js";
import { spyOn, Tab } from "./tab.js";

for (const tag of ALL_TAGS) {
  test(`<${tag}> keeps a random reader's work`, () =>
    assertRulesHold(tag, async () => {
      const page = await newPage();
      await spyOn(page.context());
      await page.goto(`${HOME}embed.html#figure=${tag}`);
      return { tab: new Tab(page) };
    }));
}
