import { whyLocal } from "../engine/ask.ts";
import type { PathVerdict } from "../engine/judge-write.ts";
import { type WhyOptions, changeOf } from "./options.ts";

export interface WhyReport extends PathVerdict {
  schema: 1;
}

export async function explainPath(path: string, options: WhyOptions): Promise<WhyReport> {
  return { schema: 1, ...(await whyLocal(await changeOf(options), path, options.role)) };
}
