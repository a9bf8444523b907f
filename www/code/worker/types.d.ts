declare const GIVEN: import("./serve.js").Given;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "@micropython/micropython-webassembly-pyscript/micropython.mjs" {
  export function loadMicroPython(options: {
    url: string;
    heapsize: number;
    pystack: number;
    linebuffer: false;
    stdin: () => null;
    stdout: (bytes: Uint8Array) => void;
  }): Promise<{ runPython(code: string): void; globals: { get(name: string): (...values: unknown[]) => string } }>;
}
