import type { Grammar } from "../languages.ts";
import { csharp } from "./csharp/tests.ts";
import type { Dialect } from "./dialect.ts";
import { go } from "./go/tests.ts";
import { java } from "./java/tests.ts";
import { javascript } from "./javascript/tests.ts";
import { kotlin } from "./kotlin/tests.ts";
import { php } from "./php/tests.ts";
import { python } from "./python/tests.ts";
import { ruby } from "./ruby/tests.ts";
import { rust } from "./rust/tests.ts";
import { shell } from "./shell/tests.ts";
import { swift } from "./swift/tests.ts";

export const DIALECTS: Record<Grammar, Dialect> = {
  ...{ typescript: javascript, tsx: javascript },
  ...{ python, go, java, kotlin, rust, ruby, csharp, php, swift, shell },
};
