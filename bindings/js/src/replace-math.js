// Imports run before the code that follows them, so only an import can come before a library's.
import { replaceMath } from "./math.js";

export const restoreMath = replaceMath();
