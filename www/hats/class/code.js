// A class's code: its seed and its numbers of pupils and colours, which together fix the hats of every round.

/** @typedef {{seed: number, prisoners: number, colors: number}} Deal */

/** No I, L, O or U, which are mistaken for others. */
const SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const [PUPIL_COUNTS, COLOR_COUNTS, FEWEST_COLORS] = [41, 7, 2];
const [SHORTEST, SEEDS] = [5, 2 ** 32];

/** Any one wrong sign changes this, so a slip of the finger does not deal other hats. @param {number[]} digits */
const checkOf = (digits) => digits.reduce((sum, digit, place) => sum + (2 * place + 1) * digit, 7) % SIGNS.length;

/** Such as "K7M-4QX". @param {Deal} deal */
export function codeOf({ seed, prisoners, colors }) {
  const value = (seed * PUPIL_COUNTS + prisoners) * COLOR_COUNTS + colors - FEWEST_COLORS;
  const digits = [...value.toString(32).padStart(SHORTEST, "0")].map((digit) => Number.parseInt(digit, 32));
  const signs = [...digits, checkOf(digits)].map((digit) => SIGNS[digit]).join("");
  return `${signs.slice(0, -3)}-${signs.slice(-3)}`;
}

/** As people type it. @param {string} typed */
const signsIn = (typed) =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");

/** Whether enough is typed to judge it. @param {string} typed */
export const isLongEnough = (typed) => signsIn(typed).length > SHORTEST;

/**
 * @param {string} typed
 * @returns {Deal | undefined}
 */
export function readCode(typed) {
  const digits = [...signsIn(typed)].map((sign) => SIGNS.indexOf(sign));
  const check = digits.pop();
  if (digits.length < SHORTEST || digits.includes(-1) || check !== checkOf(digits)) return undefined;
  const value = digits.reduce((value, digit) => value * SIGNS.length + digit);
  const rest = Math.floor(value / COLOR_COUNTS);
  const [seed, prisoners] = [Math.floor(rest / PUPIL_COUNTS), rest % PUPIL_COUNTS];
  return seed < SEEDS && prisoners > 1
    ? { seed, prisoners, colors: (value % COLOR_COUNTS) + FEWEST_COLORS }
    : undefined;
}
