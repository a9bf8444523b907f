// What a program is allowed. docs/programs.md states these.

export const LONGEST_PROGRAM = 10_000;
export const SECONDS = 4;
export const MOST_MEGABYTES = 256;
export const [MOST_LINES, LONGEST_LINE] = [100, 2000];
export const MOST_CALLS_SHOWN = 3000;
/** In a sequence that a program returns, which might be a generator with no end. */
export const LONGEST_SEQUENCE = 100_000;
