// The types of a call to Rust. They come from the Rust functions, by way of the build.

import type { Operations, Tasks } from "../../build/solver/core.js";

export type Operation = keyof Operations;
export type Task = keyof Tasks;
type Calls = Operations & Tasks;

/** A field that may be undefined may be left out. */
type WithOptions<Fields> = Partial<Fields> & {
  [Key in keyof Fields as undefined extends Fields[Key] ? never : Key]: Fields[Key];
};

export type Input<Name extends keyof Calls> = WithOptions<Parameters<Calls[Name]>[0]>;
export type Output<Name extends keyof Calls> = ReturnType<Calls[Name]>;

export type CallNow = <Name extends Operation>(name: Name, input: Input<Name>) => Output<Name>;

export interface Rust {
  now: CallNow;
  /** Undefined while it is being worked out. The wasm that it needs is downloaded first. */
  later<Name extends Task>(name: Name, input: Input<Name>): Output<Name> | undefined;
  /** Whether asking for this would download nothing. */
  has(name: Task): boolean;
}
