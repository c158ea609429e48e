// Preloaded into the bundles' processes. Compiling a bundle takes as long as running a command, so the first process
// of a run saves V8's compiled code for the rest, much as Node 22's own compile cache does for users.
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const v8 = require("node:v8");
const vm = require("node:vm");

const folder = process.env.MNM_TEST_CODE_CACHE;
const unsaved = [];
let flags = "";

function save() {
  for (const [file, script] of unsaved.splice(0)) {
    fs.writeFileSync(`${file}.${process.pid}`, script.createCachedData());
    fs.renameSync(`${file}.${process.pid}`, file);
  }
}

// V8 takes saved code only under the flags that it was saved with, and the bundles change theirs as they go.
const { setFlagsFromString } = v8;
v8.setFlagsFromString = (more) => {
  save();
  flags += more;
  setFlagsFromString(more);
};
process.on("exit", save);

Module.prototype._compile = function (source, filename) {
  const file = path.join(folder, `${filename.replace(/\W/g, "-").slice(-100)}-${flags.length}`);
  const cachedData = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  const script = new vm.Script(Module.wrap(source.replace(/^#!.*/, "")), { filename, cachedData });
  if (!cachedData) unsaved.push([file, script]);
  const names = [this.exports, Module.createRequire(filename), this, filename, path.dirname(filename)];
  return script.runInThisContext().apply(this.exports, names);
};
