// <monster-ladder>: monsters to slay, or to prove unslayable.

import { hosted } from "../../figure/host.js";
import fight from "../fight/styles.css";
import art from "../monster.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, fight, styles] });
