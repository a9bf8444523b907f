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
 * Puzzles with 1, 2 or 3 kinds of part (25%, 50%, 25%), 1 to 3 more moves than kinds, and either time of death.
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

/**
 * One-part puzzles with a share swing and one to three more.
 * @param {number} count
 */
export function sharePuzzles(count, seed = 3) {
  const random = seeded(seed);
  const upTo = (/** @type {number} */ most) => 1 + Math.floor(random() * most);
  const regrowth = () => (random() < 0.8 ? `${upTo(20)}H` : 0);
  const plain = () => `${upTo(20)}H:${regrowth()}`;
  const share = () => (random() < 0.8 ? `H/${1 + upTo(3)}+${upTo(4) - 1}H:${regrowth()}` : `${upTo(3)}H:${upTo(2)}*H`);
  return Array.from({ length: count }, () => {
    const swings = [share(), ...Array.from({ length: upTo(3) }, () => (random() < 0.3 ? share() : plain()))];
    return [`${upTo(200)}H`, ...swings, `dies=${random() < 0.5 ? "on-last-cut" : "after-regrowth"}`].join("; ");
  });
}

/**
 * Puzzles with `overcut`, in which a goal that is not nothing makes for the hardest.
 * @param {number} count
 */
export function overcutPuzzles(count, seed = 4) {
  const random = seeded(seed);
  const upTo = (/** @type {number} */ most) => 1 + Math.floor(random() * most);
  const [small, large] = [randomPuzzles(count / 2, 1, seed + 1), randomPuzzles(count / 2, 1e7, seed + 2)];
  return [...small, ...large].map((text) => {
    const letters = [..."HTW"].filter((letter) => text.includes(letter));
    const goal = letters.map((letter) => (random() < 0.5 ? upTo(3) + letter : "")).join("");
    return `${text}; overcut; goal=${(random() < 0.5 && goal) || 0}`;
  });
}

/**
 * Puzzles that strain the limits: four kinds of part, many moves, every variation.
 * They are only a sample. It is the budgets of effort that bound the rest.
 * @param {number} count
 */
export function extremePuzzles(count) {
  const random = seeded(2);
  const upTo = (/** @type {number} */ most) => 1 + Math.floor(random() * most);
  const some = (/** @type {number} */ chance, /** @type {number} */ most) =>
    [..."HTWL"].map((letter) => (random() < chance ? upTo(most) + letter : "")).join("");
  return Array.from({ length: count }, () => {
    const [cut = 1, start = 1] = [[3, 30, 10_000][upTo(3) - 1], [20, 1e4, 1e12][upTo(3) - 1]];
    const swings = Array.from(
      { length: [5, 8, 16][upTo(3) - 1] ?? 0 },
      () => `${some(0.6, cut) || "1H"}:${some(0.5, cut) || 0}`,
    );
    const goals = Array.from({ length: random() < 0.5 ? 0 : upTo(8) }, () => `goal=${some(0.6, start) || 0}`);
    const variations = ["dies=on-last-cut", "overcut", `limit=${Math.min(1e12, 4 * start)}`].filter(
      () => random() < 0.4,
    );
    return [some(1, start), ...swings, ...goals, ...variations].join("; ");
  });
}
