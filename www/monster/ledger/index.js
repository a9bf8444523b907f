// <monster-ledger>: the reader sets how often each swing is used, until the parts add up to a win.

import { hosted } from "../../figure/host.js";
import art from "../monster.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, styles] });
