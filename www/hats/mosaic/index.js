// <hat-mosaic>: the table doubles up to ten prisoners, or clues halve it down to one row.

import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import tiles from "../pictures/tiles.css";
import signal from "../signal/signal.css";
import yard from "../yard.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, yard, signal, tiles, styles] });
