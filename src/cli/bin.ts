#!/usr/bin/env node
import * as nodeModule from "node:module";

// This exists from Node 22.8 on, and applies only to files that are loaded afterwards.
(nodeModule as { enableCompileCache?: () => unknown }).enableCompileCache?.();

// These two run often, so each is a bundle of its own that holds no other command.
const command = process.argv.slice(2).find((word) => word !== "--");
if (command === "check") void import("./check-main.ts");
else if (command === "hook") void import("./hook-main.ts");
else void import("./main.ts");
