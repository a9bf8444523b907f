// Serves dist/ as it is.

import { serve } from "./server.js";

await serve("dist");
