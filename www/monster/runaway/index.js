// <monster-runaway>: a search with no limit, which the reader has to stop.

import { hosted } from "../../figure/host.js";
import art from "../monster.css";
import fight from "../fight/styles.css";
import recipe from "../recipe/recipe.css";
import styles from "./styles.css";
import * as model from "./model.js";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, fight, recipe, styles] });
