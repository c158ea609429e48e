import { parse } from "jsonc-parser";
import * as z from "zod/mini";
import type { ProjectFiles } from "../project-files.ts";

export interface Stack {
  name: string;
  manifest: string;
  /** Null where the manifest shows none. */
  testCommand: string | null;
}

type Reader = (text: string, project: ProjectFiles) => [name: string, testCommand?: string | false];

const scriptsSchema = z.object({ scripts: z.object({ test: z.string() }) });
const NODE_RUNNERS = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun run" };

const gradle: Reader = (_, project) => ["JVM, Gradle", project.has("gradlew") ? "./gradlew test" : "gradle test"];
const python: Reader = (text, project) => [
  "Python",
  (text.includes("pytest") || project.has("pytest.ini")) && "pytest",
];

const READERS: Record<string, Reader> = {
  "package.json": (text, project) => {
    const runner = Object.entries(NODE_RUNNERS).find(([lockfile]) => project.has(lockfile))?.[1] ?? "npm";
    const script = testScriptIn(text);
    // Ignore the placeholder script that `npm init` writes, which always fails.
    const hasTests = script !== undefined && !script.includes("no test specified");
    return [project.has("tsconfig.json") ? "Node.js, TypeScript" : "Node.js", hasTests && `${runner} test (${script})`];
  },
  "pyproject.toml": python,
  "requirements.txt": python,
  "Cargo.toml": () => ["Rust", "cargo test"],
  "go.mod": () => ["Go", "go test ./..."],
  Gemfile: (text) => ["Ruby", text.includes("rspec") && "bundle exec rspec"],
  "composer.json": (text) => ["PHP", testScriptIn(text) !== undefined && "composer test"],
  "mix.exs": () => ["Elixir", "mix test"],
  "pom.xml": () => ["JVM, Maven", "mvn test"],
  "build.gradle": gradle,
  "build.gradle.kts": gradle,
  Makefile: (text) => ["Make", /^test\s*:/m.test(text) && "make test"],
};

/** What the manifests in the repository's root show. Nothing is run, and nothing is guessed from file names. */
export function readStack(project: ProjectFiles): Stack[] {
  return Object.entries(READERS).flatMap(([manifest, read]) => {
    const text = project.text(manifest);
    if (text === undefined) return [];
    const [name, testCommand] = read(text, project);
    return { name, manifest, testCommand: typeof testCommand === "string" ? testCommand : null };
  });
}

function testScriptIn(text: string): string | undefined {
  return scriptsSchema.safeParse(parse(text)).data?.scripts.test;
}
