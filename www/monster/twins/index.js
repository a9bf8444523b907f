// <monster-twins>: the reader finds two nodes that are one monster, and searches again with a memory.

import { hosted } from "../../figure/host.js";
import art from "../monster.css";
import tree from "../tree-picture/styles.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, tree, styles], isMeasured: true });
