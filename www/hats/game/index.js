// <hat-game>: the reader writes a plan for any hat game, and the guard finds a deal that it loses.

import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import signal from "../signal/signal.css";
import yard from "../yard.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, yard, signal, styles] });
