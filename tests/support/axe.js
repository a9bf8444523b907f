import axe from "axe-core";

/** `only` names the rules to check, where the rest have been checked already. */
export async function violations(page, only) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Colours are judged once nothing is fading.
  await page.locator(".figure").evaluateAll(async (figures) => {
    await Promise.allSettled(
      figures.flatMap((figure) => figure.getAnimations({ subtree: true })).map(({ finished }) => finished),
    );
  });
  const found = await page.evaluate(async (runOnly) => {
    const rules = { "target-size": { enabled: true } };
    return (await window.axe.run({ runOnly, rules, resultTypes: ["violations"] })).violations;
  }, only);
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}
