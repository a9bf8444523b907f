// <hat-code>: the reader writes a plan, a table or a summary, and it is tried on every line.

import { judgedBy } from "../../code/judging.js";
import { panelStyles } from "../../code/panel.js";
import { performer } from "../../code/perform.js";
import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import yard from "../yard.css";
import { judge } from "./judge.js";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({
  ...model,
  view,
  perform: performer(judgedBy(judge)),
  styles: [art, yard, ...panelStyles, styles],
});
