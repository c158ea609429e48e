import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeAtomically
} from "./chunk-GXLFQ2ET.js";
import {
  parse,
  requireWorkTree
} from "./chunk-QTYCWY7R.js";
import {
  enforceLimit
} from "./chunk-Z27TICPV.js";
import {
  decodeText
} from "./chunk-TRMBFLTO.js";
import {
  object,
  string
} from "./chunk-MLUYSDIL.js";

// src/harness/project-files.ts
import fs from "node:fs";
import path from "node:path";
var ProjectFiles = class {
  root;
  constructor(repo) {
    this.root = requireWorkTree(repo);
  }
  locate(file) {
    return path.join(this.root, file);
  }
  has(file) {
    return fs.lstatSync(this.locate(file), { throwIfNoEntry: false }) !== void 0;
  }
  bytes(file, limit) {
    enforceLimit(limit, fs.statSync(this.locate(file)).size, { path: file });
    return fs.readFileSync(this.locate(file));
  }
  /** Undefined where there is no such file. */
  text(file, limit = "jsonBytes") {
    return fs.existsSync(this.locate(file)) ? decodeText(this.bytes(file, limit)) : void 0;
  }
  /** The names in a folder, in order, or none where there is no such folder. */
  list(folder) {
    const isFolder = fs.statSync(this.locate(folder), { throwIfNoEntry: false })?.isDirectory();
    return isFolder ? fs.readdirSync(this.locate(folder)).sort() : [];
  }
  write(file, content) {
    const place = this.locate(file);
    writeAtomically(fs.existsSync(place) ? fs.realpathSync(place) : place, content);
  }
};

// src/harness/planning/stack.ts
var scriptsSchema = object({ scripts: object({ test: string() }) });
var NODE_RUNNERS = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun run" };
var gradle = (_, project) => ["JVM, Gradle", project.has("gradlew") ? "./gradlew test" : "gradle test"];
var python = (text, project) => [
  "Python",
  (text.includes("pytest") || project.has("pytest.ini")) && "pytest"
];
var READERS = {
  "package.json": (text, project) => {
    const runner = Object.entries(NODE_RUNNERS).find(([lockfile]) => project.has(lockfile))?.[1] ?? "npm";
    const script = testScriptIn(text);
    const hasTests = script !== void 0 && !script.includes("no test specified");
    return [project.has("tsconfig.json") ? "Node.js, TypeScript" : "Node.js", hasTests && `${runner} test (${script})`];
  },
  "pyproject.toml": python,
  "requirements.txt": python,
  "Cargo.toml": () => ["Rust", "cargo test"],
  "go.mod": () => ["Go", "go test ./..."],
  Gemfile: (text) => ["Ruby", text.includes("rspec") && "bundle exec rspec"],
  "composer.json": (text) => ["PHP", testScriptIn(text) !== void 0 && "composer test"],
  "mix.exs": () => ["Elixir", "mix test"],
  "pom.xml": () => ["JVM, Maven", "mvn test"],
  "build.gradle": gradle,
  "build.gradle.kts": gradle,
  Makefile: (text) => ["Make", /^test\s*:/m.test(text) && "make test"]
};
function readStack(project) {
  return Object.entries(READERS).flatMap(([manifest, read]) => {
    const text = project.text(manifest);
    if (text === void 0) return [];
    const [name, testCommand] = read(text, project);
    return { name, manifest, testCommand: typeof testCommand === "string" ? testCommand : null };
  });
}
function testScriptIn(text) {
  return scriptsSchema.safeParse(parse(text)).data?.scripts.test;
}

export {
  ProjectFiles,
  readStack
};
