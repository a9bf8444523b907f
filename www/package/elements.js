// import "hats-and-hydras/elements"

import "../dist/hats-and-hydras.js";
