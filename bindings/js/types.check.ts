// Compiles only if the source has the names and types that types/ declares, and no other names.
import * as source from "./src/index.js";
import * as sourceOfReplace from "./src/replace-math.js";
import type * as declared from "./types/index.js";
import type * as declaredOfReplace from "./types/replace-math.js";

source satisfies typeof declared;
sourceOfReplace satisfies typeof declaredOfReplace;
({}) satisfies Record<Exclude<keyof typeof source, keyof typeof declared>, never>;
