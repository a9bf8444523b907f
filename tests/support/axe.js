import axe from "axe-core";

export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Colours are judged once nothing is fading.
  await page.locator(".figure").evaluateAll(async (figures) => {
    await Promise.allSettled(
      figures.flatMap((figure) => figure.getAnimations({ subtree: true })).map(({ finished }) => finished),
    );
  });
  const found = await page.evaluate(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }),
  );
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}
