// class.html: every class gets hats of its own.

import { keepInAddress, stateInAddress } from "./address.js";
import "./embed.js";

const addSeed = () => keepInAddress({ seed: `${Math.floor(Math.random() * 1e6)}`, ...stateInAddress() }, history.state);

addSeed();
// Capturing comes before the link is opened.
addEventListener("hashchange", addSeed, { capture: true });
