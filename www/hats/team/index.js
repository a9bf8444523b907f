// <hat-team>: the reader chooses the first word for each thing that a small team might show.

import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import lines from "../pictures/lines.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, lines, styles] });
