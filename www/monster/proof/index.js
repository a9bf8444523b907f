// <monster-proof>: why a monster cannot be slain, as a picture. For the dragon, the reader finds the reason.

import { hosted } from "../../figure/host.js";
import art from "../monster.css";
import banks from "../proof-picture/styles.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, banks, styles] });
