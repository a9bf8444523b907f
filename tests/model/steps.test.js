// Every step of the lesson.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DIST, HOME, newPage } from "../support/browser.js";
import { assertRulesHold } from "./commands.js";
import { spyOn, Tab } from "./tab.js";

const [, script] = readFileSync(new URL("index.html", DIST), "utf8").match(/id="script">(.*?)<\/script>/);

for (const step of JSON.parse(script).steps.filter(({ goals }) => goals.length > 0)) {
  test(`the step ${step.id} keeps a random reader's work`, () =>
    assertRulesHold(step.id, async () => {
      const page = await newPage();
      await spyOn(page.context());
      await page.goto(`${HOME}#${step.id}`);
      return { tab: new Tab(page), step };
    }));
}
