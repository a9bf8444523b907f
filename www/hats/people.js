// A line that has been played, as the reader sees it once `step` have spoken.

/**
 * Whether the reader is in the line and must not know this hat yet.
 * @param {{you?: number, step: number}} line
 * @param {number} position
 */
export const isSecret = ({ you, step }, position) => you !== undefined && step <= you && position <= you;

/**
 * @param {{hats: number[], played: import("../../build/hats/core.js").Played, you?: number}} line
 * @param {number} step
 * @returns {import("./yard.js").Person[]}
 */
export function peopleIn({ hats, played, you }, step) {
  return hats.map((hat, position) => {
    const [isHidden, hasSpoken] = [isSecret({ you, step }, position), position < step];
    return {
      position,
      isYou: position === you,
      hat: isHidden ? "hidden" : hat,
      word: hasSpoken ? played.said[position] : undefined,
      saved: hasSpoken && !isHidden ? played.saved[position] : undefined,
      mood: position === you ? "thinking" : "waiting",
    };
  });
}
