// Every screen fits in the language that has the most letters, or in the one that `WALK_LANGUAGE` names.
import { walkAll } from "./support/walk.js";

await walkAll("in the longest language");
