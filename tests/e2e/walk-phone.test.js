// Every screen fits phones and large text, comes back after a reload, and takes a double tap as one.
import { walkAll } from "./support/walk.js";

await walkAll("on a phone");
