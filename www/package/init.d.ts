/** Starts the solvers. It is safe to call twice, or twice at once. */
export function init(): Promise<void>;
