// <hat-plans>: the reader guesses how good a plan is, then sees it scored over every line.

import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, styles] });
