// The rules of help, for every figure. A nudge lasts until something else happens. "Show me" sets the
// reader's own work aside, in the attribute `aside`. Help that is hidden is not in the attributes at all.
// Someone who has missed with half of the choices is trying them in turn, which earns as little as help does.

/**
 * @typedef {import("./attributes.js").Attributes} Attributes
 * @typedef {import("./attributes.js").Values} Values
 * @typedef {Record<string, string | null>} Texts
 */

/**
 * What each "Show me" replaced, oldest first. A damaged list counts as empty.
 * @param {string | undefined} aside
 * @returns {Texts[]}
 */
export function setAsideIn(aside = "[]") {
  try {
    return [...JSON.parse(aside)].filter((texts) => texts instanceof Object);
  } catch {
    return [];
  }
}

/** @param {Texts[]} list */
const asAside = (list) => (list.length > 0 ? JSON.stringify(list) : null);

/**
 * The tallies after one more miss.
 * @param {Record<string, string>} texts
 * @param {number} among how many choices there were, or 0 if it was no new choice
 */
function tallied(texts, among) {
  const [misses, wrong = 0] = [texts.misses, texts.wrong].map((count) => Number(count ?? 0) + 1);
  return among ? { misses, wrong, guessed: "guessed" in texts || 2 * wrong >= among } : { misses };
}

/**
 * Writes what an action changes.
 * @param {Attributes} attributes
 * @param {Values} changes
 * @param {boolean} [isShowing] they are the solution
 * @returns {boolean} whether an attribute changed
 */
export function act(attributes, { missed, among, isIncidental, ...changes }, isShowing) {
  if (!attributes.has("aside")) return attributes.write(changes);
  const before = attributes.texts;
  const isChanged = attributes.write({ ...(isIncidental ? {} : { nudged: false }), ...changes });
  const after = attributes.texts;
  const isRepeated = Object.keys(changes).every((name) => before[name] === after[name]);
  if (missed) attributes.write(tallied(after, isRepeated ? 0 : Number(among ?? 0)));
  if (!isShowing) return isChanged || Boolean(missed);

  const names = attributes.named("work").filter((name) => name in changes || before[name] !== after[name]);
  const replaced = Object.fromEntries(names.map((name) => [name, before[name] ?? null]));
  const isReplacing = names.some((name) => before[name] !== after[name]);
  const aside = asAside([...setAsideIn(before.aside), ...(isReplacing ? [replaced] : [])]);
  return attributes.write({ shown: true, aside }) || isChanged;
}

/**
 * The changes that bring back what the last "Show me" replaced.
 * @param {Attributes} attributes
 * @returns {Values}
 */
export function ownWork(attributes) {
  const list = setAsideIn(attributes.texts.aside);
  const replaced = list.pop() ?? {};
  const names = attributes.named("work").filter((name) => name in replaced);
  const values = names.map((name) => [name, replaced[name] === "" || replaced[name]]);
  return { ...Object.fromEntries(values), aside: asAside(list) };
}

/** @param {string | undefined} hide the attribute's text */
export const hiddenBy = (hide = "") => /** @type {string[]} */ (hide.toLowerCase().match(/\w+/g) ?? []);

/**
 * Removes the help that `hide` names, and brings back the work that it replaced.
 * @param {Attributes} attributes
 */
export function removeHiddenHelp(attributes) {
  const hidden = hiddenBy(attributes.texts.hide);
  while (hidden.includes("solution") && attributes.texts.aside) attributes.write(ownWork(attributes));
  for (const [name, text] of Object.entries(attributes.texts)) {
    if (hidden.includes(attributes.schema[name]?.hiddenWith?.(text) ?? "")) attributes.write({ [name]: null });
  }
}

/**
 * The attributes to give someone else, who is to have these things hidden.
 * @param {Attributes} own
 * @param {string | undefined} hide
 */
export function sharedWithout(own, hide) {
  const copy = own.copy();
  copy.write({ hide });
  removeHiddenHelp(copy);
  if (!hiddenBy(hide).includes("solution")) return copy.texts;
  // An author who hid the solution meant the figure's settings to be as they are.
  const keepsSettings = hiddenBy(own.texts.hide).includes("solution");
  for (const [name, { isRevealing, role }] of Object.entries(copy.schema)) {
    if (isRevealing && (role || !keepsSettings)) copy.write({ [name]: null });
  }
  return copy.texts;
}
