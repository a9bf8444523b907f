// <monster-code>: the reader writes a search, sees its tree, and watches the knight fight its answer.

import { judgedBy } from "../../code/judging.js";
import { panelStyles } from "../../code/panel.js";
import { performer } from "../../code/perform.js";
import { hosted } from "../../figure/host.js";
import fight from "../fight/styles.css";
import art from "../monster.css";
import tree from "../tree-picture/styles.css";
import { judge } from "./judge.js";
import * as model from "./model.js";
import own from "./styles.css";
import { view } from "./view.js";

const styles = [art, fight, tree, ...panelStyles, own];

export const mount = hosted({ ...model, view, perform: performer(judgedBy(judge)), styles, isMeasured: true });
