// class.html: every class gets hats of its own.

import { keepInAddress, stateInAddress } from "./address.js";
import "./embed.js";

/** So few keep the class's code to six signs. */
const SEEDS = 100_000;

const addSeed = () =>
  keepInAddress({ seed: `${Math.floor(Math.random() * SEEDS)}`, ...stateInAddress() }, history.state);

addSeed();
// Capturing comes before the link is opened.
addEventListener("hashchange", addSeed, { capture: true });
