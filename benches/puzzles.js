// The random puzzles on which the solver is measured.

/**
 * Numbers from 0 to 1, the same for the same seed (a 32-bit Weyl sequence, mixed).
 * @param {number} seed
 */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

/**
 * @param {number} count
 * @param {number} scale how many times larger the starts may be
 * @returns {string[]} in the notation
 */
export function randomPuzzles(count, scale, seed = 1) {
  const random = seeded(seed);
  const upTo = (/** @type {number} */ most) => 1 + Math.floor(random() * most);
  return Array.from({ length: count }, () => {
    const letters = [..."HTW"].slice(0, [1, 2, 2, 3][upTo(4) - 1]);
    const some = (/** @type {number} */ chance) =>
      letters.map((letter) => (random() < chance ? upTo(4) + letter : "")).join("");
    const swing = () => {
      if (letters.length === 1) return `${upTo(20)}H:${random() < 0.2 ? 0 : `${upTo(20)}H`}`;
      let cut = "";
      while (!cut) cut = some(0.55);
      return `${cut}:${some(0.35) || 0}`;
    };
    const start = letters.map((letter) => upTo((letters.length === 1 ? 100 : 12) * scale) + letter).join("");
    const swings = Array.from({ length: letters.length + upTo(3) }, swing);
    return [start, ...swings, `dies=${random() < 0.5 ? "on-last-cut" : "after-regrowth"}`].join("; ");
  });
}
