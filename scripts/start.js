// npm start

import "./build.js";

await import("./serve.js");
