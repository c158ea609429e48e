import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

// Data flows one way: a folder under src/ imports only from the layers before its own.
const layers = [
  ["model"],
  ["system"],
  ["code"],
  ["git"],
  ["change"],
  ["plans"],
  ["tasks", "evidence"],
  ["rules"],
  ["engine"],
  ["report"],
  ["github"],
  ["audit", "agents"],
  ["library", "mcp"],
  ["action", "cli"],
];
const pureFolders = ["model", "change", "plans", "code", "tasks", "rules", "report"];

function importBoundary(folder, depth) {
  const forbidden = layers.slice(depth).flatMap((layer) => layer.filter((other) => other !== folder));
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join("|")})/`, message: "That folder is a later layer." }];
  if (folder !== "action") patterns.push({ group: ["@actions/core"], message: "Only the Action's shell uses it." });
  if (pureFolders.includes(folder)) {
    patterns.push({ regex: "^node:(fs|child_process|http|net)", message: "This layer does no I/O." });
  }
  if (folder === "rules")
    patterns.push({ regex: "^\\.\\./(git|plans|system|tasks)/", message: "A rule sees only evidence." });
  if (folder === "tasks")
    patterns.push({ regex: "^\\.\\./plans/.+/", message: "tasks/ knows a source only by its interface." });
  if (depth > layers.findIndex((layer) => layer.includes("engine"))) {
    const regex = "^(\\.\\./)+(tasks/|rules/(?!(all|commands|rule|wording)\\.ts))";
    patterns.push({ regex, message: "A front end asks the engine, and not tasks/ or a single rule." });
  }
  return { files: [`src/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  { ignores: ["dist/", "coverage/", "reports/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["__tests__/**"], languageOptions: { globals: globals.jest } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  layers.flatMap((layer, depth) => layer.map((folder) => importBoundary(folder, depth))),
);
