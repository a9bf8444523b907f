// Arithmetic for animation, and the reader's wish for less of it.

export const wantsLessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * @param {number} from
 * @param {number} to
 * @param {number} amount
 */
export const mix = (from, to, amount) => from + (to - from) * amount;

/**
 * Eases from 0 to 1 while `time` goes from `begin` to `end`.
 * @param {number} time
 * @param {number} begin
 * @param {number} end
 */
export function phase(time, begin, end) {
  const part = clamp((time - begin) / (end - begin), 0, 1);
  return part * part * (3 - 2 * part);
}

/**
 * Rises from 0 to 1 and falls back, as `amount` goes from 0 to 1.
 * @param {number} amount
 */
export const hump = (amount) => 4 * amount * (1 - amount);

/**
 * Goes from 0 to 1, overshooting a little.
 * @param {number} amount
 */
export const pop = (amount) => amount + 0.3 * amount * hump(amount);

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
