// <hat-table>: the plan as a table. It is built by hand, grown by induction, or checked.

import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import lines from "../pictures/lines.css";
import tiles from "../pictures/tiles.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, lines, tiles, styles] });
