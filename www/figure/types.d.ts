// What a figure is, and what its host gives it.

import type { Frame, Timeline } from "./clock.js";
import type { Input, Output, Rust, Task } from "./rust.js";
import type { Saved, Texts } from "./saved.js";
import type { Changes, Given, Hideable, Schema } from "./schema.js";
import type { Happening } from "./sprites.js";
import type { Words } from "./words.js";

export type { Frame, Rust, Timeline, Words };

export interface Figure<Own extends Schema, State, Action> {
  attributes: Own;
  /** Attributes in, and all that the view draws out. Throws bad input. */
  read(given: Given<Own>, rust: Rust): State;
  update(state: State, action: Action, rust: Rust): Changes<Own>;
  /** In a figure that the reader can turn from one puzzle to another, names the present one. Each keeps its own work. */
  puzzle?(texts: Texts): string;
  /** The puzzle itself is the reader's work, so "Start again" puts that back too. */
  isMaking?(state: State): boolean;
  /** While it plays, the host sends `{type: "seek", step}`. */
  timeline?(state: State): Timeline | undefined;
  /** An action that needs no reader. */
  due?(state: State): Action | undefined;
  /** Something outside Rust that the state is waiting for. `perform` does it, and is aborted when it is no longer this. */
  errand?(state: State): unknown;
  perform?(errand: never, signal: AbortSignal): Promise<Action>;
  /** The detail of the `visit` event for a step of its timeline. */
  visit?(state: State, step: number): { action?: string } | undefined;
  /** The detail of the `finish` event, once the figure is at its end. */
  finish?(state: State): object | undefined;
  /** Each goal, and whether it is reached. The host fires `goal` as each becomes so. */
  goals?(state: State): Record<string, unknown>;
  view(state: State, ui: Ui<Own, Action>): Drawing;
  styles: string[];
  /** Its view uses `ui.width`. */
  isMeasured?: boolean;
}

export type AnyFigure = Figure<Schema, unknown, unknown>;

export interface Drawing {
  top?: unknown;
  /** A function is drawn again for each frame, and nothing else is. */
  scene: ((frame: Frame) => unknown) | object | symbol;
  /** The scene then comes after the controls, so that it does not push them about. */
  sceneGrows?: boolean;
  status: string;
  /** What the picture shows besides, for a screen reader alone. */
  spoken?: string;
  /** Stands in for the status until the picture has caught up with it. */
  meanwhile?: { text: string; happening: Happening; until: number };
  /** The status is a result, which even a quiet figure shows. */
  isOver?: boolean;
  /** For a GIF: turns what is shared into the attributes of the run to film, unless that would show what is hidden. */
  film?: (shared: Texts) => Texts | undefined;
  /** The puzzle's answer in a sentence, for solve.html. */
  answer?: string;
  /** A fault in something that the reader wrote. */
  alert?: string;
  controls?: unknown;
  /** Beside "More", and kept by a quiet figure. */
  footer?: unknown;
  /** Help, beside "More". */
  help?: unknown;
  /** Behind "More". */
  more?: unknown;
  /** Under it all, where it can grow without moving anything. */
  below?: unknown;
  /** In place of the figure's usual name. */
  name?: string;
  /** Rewrites attributes that a link holds in another form than the element does. */
  link?: (shared: Texts) => Texts;
  /** A link to some other state, which Share offers first. */
  otherLink?: { label: string; state: Record<string, string> };
  /** Shown in place of Share, while a link would not hold what the reader sees. */
  whyNoLink?: string;
}

/** What happens once the figure is redrawn. Selectors are within the figure. */
export interface Effects {
  play?: boolean;
  /** Without it, the focus stays, or goes to the first control if its own is gone. */
  focus?: string;
  reveal?: string;
  /** Actions in a row that name the same run, such as typing in one box, are taken back together. */
  run?: string;
}

/** For help.js. */
export interface Aid {
  misses: number;
  isNudged: boolean;
  /** The answer is on show, while the reader's own work waits. */
  isWatching: boolean;
  /** Notes that the reader has asked for help. */
  mark(): void;
  nudge(): void;
  /** Opens the answer, and sends it `{type: "show"}`. */
  show(plays?: boolean): void;
  leave(): void;
}

/** How our own pages keep a figure. It is the detail of the event `standing`, which comes with every drawing. */
export interface Standing {
  goals: string[];
  finish: object | undefined;
  answer: string | undefined;
  timeline: Timeline | undefined;
  /** What is on screen, as an address holds it. */
  shared: Texts;
  /** The page's attributes, which `saved` is a change from. */
  given: Texts;
  saved: Saved;
  /** The reader has done something since it was put in the page. */
  isTouched: boolean;
  /** It is playing, or a job is running, so more goals may come. */
  isBusy: boolean;
}

/** An element that is to open with the reader's attempt from an earlier visit. */
export type Resumed = Element & { resumed?: Saved };

/** An element whose Share is drawn somewhere else on the page. */
export type WithOutlet = Element & { shareOutlet?: ShadowRoot };

/** What is in a box and has not been accepted. */
export interface Typed {
  text: string | undefined;
  keep(text: string): void;
}

/** What a view's controls can do. */
export interface Acts<Own extends Schema, Action> {
  /** Does what the reader asked, and pauses. */
  send(action: Action, effects?: Effects): void;
  /** For a change that needs no thought, and leaves the figure playing. */
  set(changes: Changes<Own>): void;
  /** A job for a control. It is dropped if the figure changes first. */
  ask<Name extends Task>(name: Name, input: Input<Name>, use: (result: Output<Name>) => void): void;
  typed(box: string): Typed;
  aid: Aid;
  /** Each of these is missing while it would change nothing. */
  takeBack: (() => void) | undefined;
  putBack: (() => void) | undefined;
  startAgain: (() => void) | undefined;
}

export interface Ui<Own extends Schema = Record<never, never>, Action = never> extends Acts<Own, Action> {
  say: Words;
  openShare(): void;
  shows(control: Hideable): boolean;
  /** What to say while waiting for Rust, or nothing if the wait has been broken off. */
  waiting(text?: string): string;
  /** What a figure inside this one takes over. */
  inherited: { hide: Hideable[]; lang: string; picture: boolean; quiet: boolean };
  isPlaying: boolean;
  speed: number;
  /** Of the scene, in pixels. */
  width: number;
}
