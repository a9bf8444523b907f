// <hat-trick>: the guard finds a hat that was flipped behind his back, and then the reader does.

import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import yard from "../yard.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, yard, styles] });
