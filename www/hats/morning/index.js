// <hat-morning>: the reader uses the card from several places in the line.

import { hosted } from "../../figure/host.js";
import art from "../hats.css";
import signal from "../signal/signal.css";
import yard from "../yard.css";
import * as model from "./model.js";
import { view } from "./view.js";

export const mount = hosted({ ...model, view, styles: [art, yard, signal] });
