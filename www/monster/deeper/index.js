// <monster-deeper>: the reader sets the limit of a depth-first search, until they are sure of the fewest swings.

import { hosted } from "../../figure/host.js";
import art from "../monster.css";
import recipe from "../recipe/recipe.css";
import tree from "../tree-picture/styles.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, tree, recipe, styles], isMeasured: true });
