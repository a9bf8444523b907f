// <monster-flood>: the reader marks the squares nearest to dead, and lets the rest of the map fill.

import { hosted } from "../../figure/host.js";
import picture from "../map-picture/styles.css";
import art from "../monster.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, picture, styles], isMeasured: true });
