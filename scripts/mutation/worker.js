// Runs one of jest's tests at a time, with some mutants switched on. jest itself takes seconds to start.
import fs from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { jestExpect as expect } from "@jest/expect";
import { afterAll, describe, getState, resetState, test } from "jest-circus";
import { SnapshotState } from "jest-snapshot";

const given = { afterAll, describe, expect, test, require: createRequire(import.meta.url), loaders: new Map() };
const evaluate = compileFunction(`"use strict";${fs.readFileSync(process.argv[2], "utf8")}`, Object.keys(given));
const AS_WRITTEN = { updateSnapshot: "none", snapshotFormat: { escapeString: false, printBasicPrototype: false } };

const within = (block) => [block, ...(block.children ?? []).flatMap(within)];
const loaded = () => within(getState().rootDescribeBlock);
const nameOf = ({ name, parent }) => (parent.parent ? `${nameOf(parent)} > ${name}` : name);

/** Every module is evaluated afresh, so that no run sees what another left behind. */
function testsOf(file) {
  evaluate(...Object.values(given));
  describe(file, given.loaders.get(file));
  return loaded().filter(({ type, mode }) => type === "test" && mode !== "skip");
}

async function answer({ file, index, ids = [], hitLimit }) {
  const stryker = (globalThis.__stryker__ = { on: new Set(ids), hitCount: 0, hitLimit });
  const start = performance.now();
  resetState();
  expect.setState({ snapshotState: new SnapshotState("none.snap", AS_WRITTEN), suppressedErrors: [] });
  try {
    const tests = testsOf(file);
    if (index === undefined) return { names: tests.map(nameOf) };
    await tests[index].fn();
    // A snapshot that differs does not throw.
    for (const error of expect.getState().suppressedErrors) throw error;
    return { ms: performance.now() - start, hits: ids.length === 0 && (stryker.mutantCoverage?.static ?? {}) };
  } catch (error) {
    return { failure: String(error) };
  } finally {
    for (const { fn } of loaded().flatMap(({ hooks = [] }) => hooks)) fn();
  }
}

process.on("message", async (question) => process.send(await answer(question)));
process.send("ready");
