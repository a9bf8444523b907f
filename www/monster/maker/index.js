// <monster-maker>: rules as text and as a form, kept in step, with the solver's verdict.

import { hosted } from "../../figure/host.js";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [styles] });
