// <monster-runaway>: a search with no limit, which the reader has to stop.

import { hosted } from "../../figure/host.js";
import fight from "../fight/styles.css";
import art from "../monster.css";
import recipe from "../recipe/recipe.css";
import * as model from "./model.js";
import styles from "./styles.css";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, fight, recipe, styles] });
