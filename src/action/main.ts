import { loadWhole, tuneForShortRun } from "../system/short-run.ts";

tuneForShortRun();
// Red until a verdict says otherwise, in case the work is ever dropped without one.
process.exitCode = 1;
void loadWhole(() => import("./step.ts")).then(async ({ runStep }) => {
  const exitCode = await runStep();
  // Exit as soon as all output is written. Left to itself, Node would first finish collecting its garbage.
  process.stdout.write("", () => process.exit(exitCode));
});
