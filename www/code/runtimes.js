// The chunks that each language needs, in the order that they are fetched.

/** A script reports no progress as it downloads, so Python comes in pieces that can be counted. */
export const PYTHON_PIECES = Array.from({ length: 10 }, (_, index) => `run-python-${index}`);

export const RUNTIMES = {
  python: ["run-python", "rust-fight", ...PYTHON_PIECES],
  javascript: ["run-javascript", "code_syntax"],
};
