// One build of the site for `npm run dev`. It has a process of its own, so that it imports the
// figures' schemas as they are now.

import { DRAFT_SITE } from "./mode.js";
import { writeSite } from "./site.js";

await writeSite(DRAFT_SITE);
