import type { ReadTask } from "./framework.ts";

export const readTask: ReadTask = () => {
  throw new Error("The readers are not merged yet.");
};
