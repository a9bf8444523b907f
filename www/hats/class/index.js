// <hat-class>: the line for a room of people. One is projected, and each pupil's phone has another.

import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import yard from "../yard.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, yard, styles] });
