// Every screen fits a desktop, passes axe-core, can be tabbed through, and takes Enter twice as once.
import { walkAll } from "./support/walk.js";

await walkAll("by keyboard");
