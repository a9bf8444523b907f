// <hat-heaps>: a summary sorts the rows into heaps, which clash or do not.

import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import heaps from "../pictures/heaps.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, heaps, styles] });
