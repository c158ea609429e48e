// What each language offers for silencing a check or faking work. The data is in languages/*/faking.ts.
import type { Faking } from "./faking-model.ts";
import type { Grammar } from "./languages.ts";
import { csharp } from "./languages/csharp/faking.ts";
import { go } from "./languages/go/faking.ts";
import { java } from "./languages/java/faking.ts";
import { javascript } from "./languages/javascript/faking.ts";
import { kotlin } from "./languages/kotlin/faking.ts";
import { php } from "./languages/php/faking.ts";
import { python } from "./languages/python/faking.ts";
import { ruby } from "./languages/ruby/faking.ts";
import { rust } from "./languages/rust/faking.ts";
import { shell } from "./languages/shell/faking.ts";
import { swift } from "./languages/swift/faking.ts";

export const FAKING: Record<Grammar, Faking> = {
  ...{ typescript: javascript, tsx: javascript },
  ...{ python, go, java, kotlin, rust, ruby, csharp, php, swift, shell },
};
