import { kiro } from "../../src/agents/clients/kiro.ts";
import { readTool } from "../../src/agents/clients/tools.ts";

const patch = (file) => `*** Begin Patch\n*** Add File: ${file}\n+cd elsewhere (\n*** End Patch`;
const applied = (file) => `apply_patch <<'EOF'\n${patch(file)}\nEOF`;

test.each([
  ["mcp__filesystem__write_file", { path: "a", content: "x" }, ["a"]],
  ["mcp__filesystem__edit_file", { path: "a", edits: [{ oldText: "x", newText: "y" }] }, ["a"]],
  ["mcp__filesystem__move_file", { source: "a", destination: "b" }, ["a", "b"]],
  ["mcp__filesystem__copy_file", { source: "a", destination: "b" }, ["b"]],
  ["mcp__fs__rename", { old_path: "a", new_path: "b" }, ["b", "a", "b"]],
  ["mcp__github__push_files", { files: [{ path: "a", content: "" }, { path: "b" }] }, ["a", "b"]],
  ["mcp__serena__replace_symbol_body", { name_path: "Due/send", relative_path: "a" }, ["a"]],
  ["mcp__serena__jet_brains_inline_symbol", { name_path: "Due/send", relative_path: "a" }, ["a"]],
  ["mcp__serena__jet_brains_safe_delete", { relative_path: "a" }, ["a"]],
  ["mcp__serena__rename_symbol", { name_path: "Due", relative_path: "a", new_name: "Owed" }, ["a"]],
  ["mcp__serena__jet_brains_move", { name_path: "Due", relative_path: "a", target_relative_path: "b" }, ["a", "b"]],
  ["mcp__serena__jet_brains_move", { relative_path: "x/a.ts", target_relative_path: "y" }, ["x/a.ts", "y/a.ts"]],
  ["smart_relocate", { sourcePath: "a", destinationPath: "b" }, ["a", "b"]],
  ["mcp__reader__create_text_file", { pathInProject: "a" }, ["a"]],
  ["mcp__notes__jot", { file_path: "a", content: "x" }, ["a"]],
  ["mcp_filesystem_write_file", { path: "a" }, ["a"]],
  ["filesystem-write_file", { path: "a" }, ["a"]],
  ["@filesystem/write_file", { path: "a" }, ["a"]],
  ["search_replace", { file_path: "a" }, ["a"]],
  ["str_replace_editor", { command: "create", path: "a" }, ["a"]],
  ["create", '{"path":"a"}', ["a"]],
  ["Write", { file_path: "a", content: applied("b") }, ["a"]],
  ["Edit", patch("a"), ["a"]],
  ["apply_patch", { patchText: patch("a").replaceAll("\n", "\r\n") }, ["a"]],
  ["shell", { command: ["apply_patch", patch("a")], workdir: "sub" }, ["sub/a"]],
  ["shell", { command: ["bash", "-lc", `cd sub && ${applied("a")}`] }, ["sub/a"]],
])("%s with %j writes %j", (tool, input, paths) => {
  expect(readTool(tool, input)).toEqual({ kind: "write", paths });
});

test.each([
  [`cd sub && ${applied("a")}`, ["sub/a"]],
  [`cd "my sub"; cd -- 'b c'/d\\ e\n${applied("../a")}`, ["my sub/b c/d e/../a"]],
  [`pushd /tmp/x && ${applied("a")}`, ["/tmp/x/a"]],
  [`cd ~/x && ${applied("a")}`, ["~/x/a"]],
  [`cd $HOME && cd /x && ${applied("a")}`, ["/x/a"]],
  [`cd $HOME && ${applied("/x/a")}`, ["/x/a"]],
  [`(cd sub && make) && ${applied("a")}`, ["a"]],
  [`(cd sub && ${applied("a")}\n)\ncd two && ${applied("b")}`, ["sub/a", "two/b"]],
  [`cat <<'EOF' | apply_patch\n${patch("a")}\nEOF`, ["a"]],
  [`cd sub && cat <<'EOF' >p\n${patch("a")}\nEOF\napply_patch <p`, ["sub/a"]],
  [`bash -c "cd sub; ${applied("a")}"`, ["sub/a"]],
  [`cd sub && LANG=C ${applied("a")}`, ["sub/a"]],
  [`abcd sub; ${applied("a")}`, ["a"]],
])("the shell command %j patches %j", (command, paths) => {
  expect(readTool("Bash", { command })).toEqual({ kind: "write", paths });
});

test.each([
  ["Read", { file_path: "a" }],
  ["Grep", { pattern: "x", path: "a" }],
  ["TodoWrite", { todos: [{ content: "x" }] }],
  ["TaskCreate", { subject: "x" }],
  ["mcp__linear__task", {}],
  ["subagent_response", { response: "x" }],
  ["mcp__new__tool", undefined],
  ["mcp__filesystem__read_text_file", { path: "a" }],
  ["mcp__filesystem__create_directory", { path: "a" }],
  ["mcp__editor__get_edit_history", { path: "a" }],
  ["mcp__write__search_files", { path: "a", content: "x" }],
  ["mcp__mnm-gate__can_write", { path: "a" }],
  ["mcp__github__create_review_comment", { path: "a", body: "x" }],
  ["mcp__rest__delete", { url: "http://127.0.0.1:9", path: "/users/1" }],
  ["mcp__drive__update", { uri: "drive://a" }],
  ["mcp__board__move_card", { from: "todo", to: "done" }],
  ["str_replace_editor", { command: "view", path: "a" }],
  ["Bash", { command: `grep -r "${patch("a")}" docs` }],
])("%s with %j writes nothing", (tool, input) => {
  expect(readTool(tool, input)).toEqual({ kind: "other" });
});

test.each([
  "Task",
  "Agent",
  "Workflow",
  "spawn_agent",
  "collaborationspawn_agent",
  "invoke_agent",
  "use_subagent",
  "subagent_general-task-execution",
])("%s starts an agent", (tool) => expect(readTool(tool, {})).toEqual({ kind: "dispatch" }));

test.each([
  [undefined, {}, "names no tool"],
  ["write_file", { content: "x" }, "names no file"],
  ["apply_patch", "*** Begin Patch\n*** Add File: \n", "names no file"],
  ["Bash", { command: `cd "$DIR" && ${applied("a")}` }, "only the shell can work out"],
  ["Bash", { command: `pushd a; popd; ${applied("a")}` }, "only the shell can work out"],
])("%s with %j is refused: %s", (tool, input, cause) => {
  expect(() => readTool(tool, input)).toThrow(cause);
});

test("a write of an early Kiro IDE, which sends no arguments, is left to the stop", () => {
  const call = { hook_event_name: "PreToolUse", tool_name: "fs_write", tool_input: {} };
  expect(kiro.read(call)).toMatchObject({ kind: "write", paths: [] });
  expect(() => kiro.read({ ...call, tool_input: { text: "x" } })).toThrow("names no file");
});
