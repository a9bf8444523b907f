// The package gives its source as its types, and that does not pass our stricter checks.
export function compress(data: Uint8Array, effort: number): Uint8Array;
