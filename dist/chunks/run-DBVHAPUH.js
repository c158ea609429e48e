import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findPhaseWrites,
  findingLines,
  judgePhase
} from "./chunk-JEZBWOPJ.js";
import {
  asLines
} from "./chunk-C4LSVTDX.js";
import {
  StateFile,
  statePath
} from "./chunk-CMYG6ANE.js";
import {
  findGoverning,
  requireRole,
  sceneSoFar
} from "./chunk-FHN7TPDS.js";
import {
  INTERRUPTS
} from "./chunk-YJJTK2OJ.js";
import {
  findingSchema,
  roleEventSchema
} from "./chunk-BXIBYVU6.js";
import "./chunk-GXLFQ2ET.js";
import "./chunk-FQ6274YE.js";
import "./chunk-HIC7TY7J.js";
import {
  Git,
  RAW_OPTIONS,
  Repository,
  parseDiff,
  requireWorkTree,
  snapshotTree,
  withPrivateIndex,
  withRepository
} from "./chunk-QTYCWY7R.js";
import "./chunk-FRTSDDU3.js";
import {
  EXIT,
  exitCodeForFindings
} from "./chunk-EW52JDIF.js";
import "./chunk-YHLGNFL3.js";
import "./chunk-Z27TICPV.js";
import {
  counted,
  listed,
  shortOid
} from "./chunk-TRMBFLTO.js";
import {
  _enum,
  array,
  int,
  literal,
  nullable,
  object,
  string
} from "./chunk-MLUYSDIL.js";
import {
  Refusal,
  asRefusal,
  messageOf
} from "./chunk-KTDCL222.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-LZQXQOPJ.js";

// node_modules/isexe/windows.js
var require_windows = __commonJS({
  "node_modules/isexe/windows.js"(exports, module) {
    module.exports = isexe;
    isexe.sync = sync;
    var fs4 = __require("fs");
    function checkPathExt(path5, options) {
      var pathext = options.pathExt !== void 0 ? options.pathExt : process.env.PATHEXT;
      if (!pathext) {
        return true;
      }
      pathext = pathext.split(";");
      if (pathext.indexOf("") !== -1) {
        return true;
      }
      for (var i = 0; i < pathext.length; i++) {
        var p = pathext[i].toLowerCase();
        if (p && path5.substr(-p.length).toLowerCase() === p) {
          return true;
        }
      }
      return false;
    }
    function checkStat(stat, path5, options) {
      if (!stat.isSymbolicLink() && !stat.isFile()) {
        return false;
      }
      return checkPathExt(path5, options);
    }
    function isexe(path5, options, cb) {
      fs4.stat(path5, function(er, stat) {
        cb(er, er ? false : checkStat(stat, path5, options));
      });
    }
    function sync(path5, options) {
      return checkStat(fs4.statSync(path5), path5, options);
    }
  }
});

// node_modules/isexe/mode.js
var require_mode = __commonJS({
  "node_modules/isexe/mode.js"(exports, module) {
    module.exports = isexe;
    isexe.sync = sync;
    var fs4 = __require("fs");
    function isexe(path5, options, cb) {
      fs4.stat(path5, function(er, stat) {
        cb(er, er ? false : checkStat(stat, options));
      });
    }
    function sync(path5, options) {
      return checkStat(fs4.statSync(path5), options);
    }
    function checkStat(stat, options) {
      return stat.isFile() && checkMode(stat, options);
    }
    function checkMode(stat, options) {
      var mod = stat.mode;
      var uid = stat.uid;
      var gid = stat.gid;
      var myUid = options.uid !== void 0 ? options.uid : process.getuid && process.getuid();
      var myGid = options.gid !== void 0 ? options.gid : process.getgid && process.getgid();
      var u = parseInt("100", 8);
      var g = parseInt("010", 8);
      var o = parseInt("001", 8);
      var ug = u | g;
      var ret = mod & o || mod & g && gid === myGid || mod & u && uid === myUid || mod & ug && myUid === 0;
      return ret;
    }
  }
});

// node_modules/isexe/index.js
var require_isexe = __commonJS({
  "node_modules/isexe/index.js"(exports, module) {
    var fs4 = __require("fs");
    var core;
    if (process.platform === "win32" || global.TESTING_WINDOWS) {
      core = require_windows();
    } else {
      core = require_mode();
    }
    module.exports = isexe;
    isexe.sync = sync;
    function isexe(path5, options, cb) {
      if (typeof options === "function") {
        cb = options;
        options = {};
      }
      if (!cb) {
        if (typeof Promise !== "function") {
          throw new TypeError("callback not provided");
        }
        return new Promise(function(resolve, reject) {
          isexe(path5, options || {}, function(er, is) {
            if (er) {
              reject(er);
            } else {
              resolve(is);
            }
          });
        });
      }
      core(path5, options || {}, function(er, is) {
        if (er) {
          if (er.code === "EACCES" || options && options.ignoreErrors) {
            er = null;
            is = false;
          }
        }
        cb(er, is);
      });
    }
    function sync(path5, options) {
      try {
        return core.sync(path5, options || {});
      } catch (er) {
        if (options && options.ignoreErrors || er.code === "EACCES") {
          return false;
        } else {
          throw er;
        }
      }
    }
  }
});

// node_modules/which/which.js
var require_which = __commonJS({
  "node_modules/which/which.js"(exports, module) {
    var isWindows = process.platform === "win32" || process.env.OSTYPE === "cygwin" || process.env.OSTYPE === "msys";
    var path5 = __require("path");
    var COLON = isWindows ? ";" : ":";
    var isexe = require_isexe();
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, opt) => {
      const colon = opt.colon || COLON;
      const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(opt.path || process.env.PATH || /* istanbul ignore next: very unusual */
        "").split(colon)
      ];
      const pathExtExe = isWindows ? opt.pathExt || process.env.PATHEXT || ".EXE;.CMD;.BAT;.COM" : "";
      const pathExt = isWindows ? pathExtExe.split(colon) : [""];
      if (isWindows) {
        if (cmd.indexOf(".") !== -1 && pathExt[0] !== "")
          pathExt.unshift("");
      }
      return {
        pathEnv,
        pathExt,
        pathExtExe
      };
    };
    var which = (cmd, opt, cb) => {
      if (typeof opt === "function") {
        cb = opt;
        opt = {};
      }
      if (!opt)
        opt = {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      const step = (i) => new Promise((resolve, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path5.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve, reject) => {
        if (ii === pathExt.length)
          return resolve(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
          if (!er && is) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve(p + ext);
          }
          return resolve(subStep(p, i, ii + 1));
        });
      });
      return cb ? step(0).then((res) => cb(null, res), cb) : step(0);
    };
    var whichSync = (cmd, opt) => {
      opt = opt || {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (let i = 0; i < pathEnv.length; i++) {
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path5.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        for (let j = 0; j < pathExt.length; j++) {
          const cur = p + pathExt[j];
          try {
            const is = isexe.sync(cur, { pathExt: pathExtExe });
            if (is) {
              if (opt.all)
                found.push(cur);
              else
                return cur;
            }
          } catch (ex) {
          }
        }
      }
      if (opt.all && found.length)
        return found;
      if (opt.nothrow)
        return null;
      throw getNotFoundError(cmd);
    };
    module.exports = which;
    which.sync = whichSync;
  }
});

// node_modules/path-key/index.js
var require_path_key = __commonJS({
  "node_modules/path-key/index.js"(exports, module) {
    "use strict";
    var pathKey = (options = {}) => {
      const environment = options.env || process.env;
      const platform = options.platform || process.platform;
      if (platform !== "win32") {
        return "PATH";
      }
      return Object.keys(environment).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
    };
    module.exports = pathKey;
    module.exports.default = pathKey;
  }
});

// node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand = __commonJS({
  "node_modules/cross-spawn/lib/util/resolveCommand.js"(exports, module) {
    "use strict";
    var path5 = __require("path");
    var which = require_which();
    var getPathKey = require_path_key();
    function getPathExt(env) {
      const key = Object.keys(env).find((name) => name.toUpperCase() === "PATHEXT");
      return key ? env[key] : void 0;
    }
    function resolveCommandAttempt(parsed, withoutPathExt) {
      const env = parsed.options.env || process.env;
      const cwd = process.cwd();
      const hasCustomCwd = parsed.options.cwd != null;
      const shouldSwitchCwd = hasCustomCwd && process.chdir !== void 0 && !process.chdir.disabled;
      if (shouldSwitchCwd) {
        try {
          process.chdir(parsed.options.cwd);
        } catch (err) {
        }
      }
      let resolved;
      try {
        resolved = which.sync(parsed.command, {
          path: env[getPathKey({ env })],
          pathExt: withoutPathExt ? path5.delimiter : getPathExt(env)
        });
      } catch (e) {
      } finally {
        if (shouldSwitchCwd) {
          process.chdir(cwd);
        }
      }
      if (resolved) {
        resolved = path5.resolve(hasCustomCwd ? parsed.options.cwd : "", resolved);
      }
      return resolved;
    }
    function resolveCommand(parsed) {
      return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
    }
    module.exports = resolveCommand;
  }
});

// node_modules/cross-spawn/lib/util/escape.js
var require_escape = __commonJS({
  "node_modules/cross-spawn/lib/util/escape.js"(exports, module) {
    "use strict";
    var metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;
    var lineBreakRegExp = /[\r\n]/;
    function assertNoLineBreaks(arg) {
      if (lineBreakRegExp.test(arg)) {
        throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe");
      }
    }
    function escapePercent(arg) {
      return arg.replace(/%/g, "%%cd:~,%");
    }
    function quoteArgument(arg, escapedQuote) {
      let quoted = '"';
      let backslashes = 0;
      for (const char of arg) {
        if (char === "\\") {
          backslashes += 1;
          continue;
        }
        if (char === '"') {
          quoted += "\\".repeat(backslashes * 2) + escapedQuote;
        } else {
          quoted += "\\".repeat(backslashes) + char;
        }
        backslashes = 0;
      }
      return `${quoted}${"\\".repeat(backslashes * 2)}"`;
    }
    function escapeCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      arg = quoteArgument(arg, '\\"');
      arg = escapePercent(arg.replace(metaCharsRegExp, "^$1"));
      return arg;
    }
    function escapeBatchCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeBatchArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      return escapePercent(quoteArgument(arg, '""'));
    }
    module.exports.command = escapeCommand;
    module.exports.argument = escapeArgument;
    module.exports.batchCommand = escapeBatchCommand;
    module.exports.batchArgument = escapeBatchArgument;
  }
});

// node_modules/shebang-regex/index.js
var require_shebang_regex = __commonJS({
  "node_modules/shebang-regex/index.js"(exports, module) {
    "use strict";
    module.exports = /^#!(.*)/;
  }
});

// node_modules/shebang-command/index.js
var require_shebang_command = __commonJS({
  "node_modules/shebang-command/index.js"(exports, module) {
    "use strict";
    var shebangRegex = require_shebang_regex();
    module.exports = (string2 = "") => {
      const match = string2.match(shebangRegex);
      if (!match) {
        return null;
      }
      const [path5, argument] = match[0].replace(/#! ?/, "").split(" ");
      const binary = path5.split("/").pop();
      if (binary === "env") {
        return argument;
      }
      return argument ? `${binary} ${argument}` : binary;
    };
  }
});

// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang = __commonJS({
  "node_modules/cross-spawn/lib/util/readShebang.js"(exports, module) {
    "use strict";
    var fs4 = __require("fs");
    var shebangCommand = require_shebang_command();
    function readShebang(command) {
      const size = 150;
      const buffer = Buffer.alloc(size);
      let fd;
      try {
        fd = fs4.openSync(command, "r");
        fs4.readSync(fd, buffer, 0, size, 0);
      } catch (e) {
      } finally {
        if (fd !== void 0) {
          try {
            fs4.closeSync(fd);
          } catch (e) {
          }
        }
      }
      return shebangCommand(buffer.toString());
    }
    module.exports = readShebang;
  }
});

// node_modules/cross-spawn/lib/parse.js
var require_parse = __commonJS({
  "node_modules/cross-spawn/lib/parse.js"(exports, module) {
    "use strict";
    var path5 = __require("path");
    var resolveCommand = require_resolveCommand();
    var escape = require_escape();
    var readShebang = require_readShebang();
    var isWin = process.platform === "win32";
    var isExecutableRegExp = /\.(?:com|exe)$/i;
    var isBatchFileRegExp = /\.(?:bat|cmd)$/i;
    var trailingDotsAndSpacesRegExp = /[.\s]+$/;
    function detectShebang(parsed) {
      parsed.file = resolveCommand(parsed);
      const shebang = parsed.file && readShebang(parsed.file);
      if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;
        return resolveCommand(parsed);
      }
      return parsed.file;
    }
    function isBatchFile(parsed, commandFile) {
      if (commandFile) {
        return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ""));
      }
      const command = parsed.command.replace(trailingDotsAndSpacesRegExp, "");
      const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;
      return isBatchFileRegExp.test(file || command);
    }
    function parseNonShell(parsed) {
      if (!isWin) {
        return parsed;
      }
      parsed.command = parsed.command.replace(/"/g, "");
      const commandFile = detectShebang(parsed);
      const needsShell = !isExecutableRegExp.test(commandFile);
      if (parsed.options.forceShell || needsShell) {
        parsed.command = path5.normalize(parsed.command);
        if (isBatchFile(parsed, commandFile)) {
          parsed.command = escape.batchCommand(commandFile ? path5.normalize(commandFile) : parsed.command);
          parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
        } else {
          parsed.command = escape.command(parsed.command);
          parsed.args = parsed.args.map((arg) => escape.argument(arg));
        }
        const shellCommand = [parsed.command].concat(parsed.args).join(" ");
        parsed.args = ["/d", "/e:on", "/v:off", "/s", "/c", `"${shellCommand}"`];
        parsed.command = process.env.comspec || "cmd.exe";
        parsed.options.windowsVerbatimArguments = true;
      }
      return parsed;
    }
    function parse(command, args, options) {
      if (args && !Array.isArray(args)) {
        options = args;
        args = null;
      }
      args = args ? args.slice(0) : [];
      options = Object.assign({}, options);
      const parsed = {
        command,
        args,
        options,
        file: void 0,
        original: {
          command,
          args
        }
      };
      return options.shell ? parsed : parseNonShell(parsed);
    }
    module.exports = parse;
  }
});

// node_modules/cross-spawn/lib/enoent.js
var require_enoent = __commonJS({
  "node_modules/cross-spawn/lib/enoent.js"(exports, module) {
    "use strict";
    var isWin = process.platform === "win32";
    function notFoundError(original, syscall) {
      return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: "ENOENT",
        errno: "ENOENT",
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args
      });
    }
    function hookChildProcess(cp, parsed) {
      if (!isWin) {
        return;
      }
      const originalEmit = cp.emit;
      cp.emit = function(name, arg1) {
        if (name === "exit") {
          const err = verifyENOENT(arg1, parsed);
          if (err) {
            return originalEmit.call(cp, "error", err);
          }
        }
        return originalEmit.apply(cp, arguments);
      };
    }
    function verifyENOENT(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawn");
      }
      return null;
    }
    function verifyENOENTSync(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawnSync");
      }
      return null;
    }
    module.exports = {
      hookChildProcess,
      verifyENOENT,
      verifyENOENTSync,
      notFoundError
    };
  }
});

// node_modules/cross-spawn/index.js
var require_cross_spawn = __commonJS({
  "node_modules/cross-spawn/index.js"(exports, module) {
    "use strict";
    var cp = __require("child_process");
    var parse = require_parse();
    var enoent = require_enoent();
    function spawn2(command, args, options) {
      const parsed = parse(command, args, options);
      const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync(command, args, options) {
      const parsed = parse(command, args, options);
      const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);
      result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
      return result;
    }
    module.exports = spawn2;
    module.exports.spawn = spawn2;
    module.exports.sync = spawnSync;
    module.exports._parse = parse;
    module.exports._enoent = enoent;
  }
});

// src/harness/phase/command.ts
var import_cross_spawn = __toESM(require_cross_spawn(), 1);
import os from "node:os";
var FROM_KEYBOARD = ["SIGINT", "SIGQUIT"];
var FORWARDED = process.platform === "win32" ? INTERRUPTS : [...INTERRUPTS, "SIGQUIT", "SIGUSR2"];
async function runCommand([program = "", ...args], cwd, env) {
  const child = (0, import_cross_spawn.default)(program, args, { cwd, env, stdio: "inherit" });
  const forward = (signal) => {
    if (!(process.stdin.isTTY && FROM_KEYBOARD.includes(signal))) child.kill(signal);
  };
  const displaced = FORWARDED.map((signal) => ({ signal, listeners: process.listeners(signal) }));
  for (const { signal, listeners } of displaced) {
    process.on(signal, forward);
    for (const listener of listeners) process.off(signal, listener);
  }
  const end = await new Promise((resolve) => {
    child.on(
      "error",
      (error) => resolve({ status: error.code === "ENOENT" ? 127 : 126, signal: null, fault: error.message })
    );
    child.on(
      "exit",
      (code, signal) => resolve({ status: code ?? 128 + (signal ? os.constants.signals[signal] : 0), signal })
    );
  });
  for (const { signal, listeners } of displaced) {
    for (const listener of listeners) process.on(signal, listener);
    process.off(signal, forward);
  }
  return end;
}
function dieOf(signal) {
  process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
}

// src/harness/phase/guard.ts
import fs3 from "node:fs";
import path4 from "node:path";

// src/harness/phase/commit.ts
import path from "node:path";
async function commitPaths(repo, head, changes, message) {
  const git = new Git(requireWorkTree(repo));
  const apart = git.with({
    env: { GIT_INDEX_FILE: path.join(repo.places.scratch, "commit-index"), GIT_LITERAL_PATHSPECS: "0" }
  });
  const emptyTree = async () => (await git.output(["hash-object", "-t", "tree", "--stdin"])).trim();
  const start = head ?? await emptyTree();
  const staged = new Set(
    parseDiff(await git.output(["diff-index", "--cached", ...RAW_OPTIONS, start, "--"])).map((change) => change.path)
  );
  await apart.output(["read-tree", start]);
  await apart.output(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
    input: changes.map((change) => `${change.path}\0`).join("")
  });
  await apart.output(["commit", "--quiet", "--cleanup=whitespace", "--file=-"], { input: message });
  const committed = parseDiff(await git.output(["diff-tree", ...RAW_OPTIONS, start, "HEAD", "--"]));
  const entries = committed.filter((change) => !staged.has(change.path)).map((change) => `${change.newMode} ${change.newOid}	${change.path}\0`);
  await git.output(["update-index", "-z", "--index-info"], { input: entries.join("") });
  return (await git.output(["rev-parse", "HEAD"])).trim();
}

// src/harness/phase/run-log.ts
var statusSchema = _enum(["ok", "failed-role", "failed-scope", "failed-command", "error"]);
var phaseSchema = object({
  role: string(),
  status: statusSchema,
  /** Null where there was no contract. */
  task: nullable(string()),
  digest: nullable(string()),
  /** Only the program, since its arguments may hold a secret. */
  program: string(),
  startedAt: string(),
  endedAt: string(),
  commandStatus: int(),
  signal: nullable(string()),
  writes: array(string()),
  commits: array(string()),
  findings: array(findingSchema)
});
var runLogSchema = object({
  schema: literal(1),
  /** The last phase's. */
  status: statusSchema,
  phases: array(phaseSchema),
  events: array(roleEventSchema)
});
function runLogAt(file) {
  return new StateFile(file, runLogSchema, () => ({
    schema: 1,
    status: "ok",
    phases: [],
    events: []
  }));
}
function appendPhase(runLog, phase) {
  return runLog.update((log) => {
    const { role } = phase;
    const from = log.phases.at(-1)?.role;
    if (from !== void 0 && from !== role) log.events.push({ event: "role-transition", from, to: role });
    log.events.push({ event: "role-start", role });
    for (const { rule, path: path5 = "" } of phase.findings)
      if (rule === "role-violation") log.events.push({ event: "role-violation", role, path: path5 });
    log.phases.push(phase);
    log.status = phase.status;
  });
}

// src/harness/phase/snapshots.ts
import fs2 from "node:fs";
import path3 from "node:path";

// src/harness/phase/hidden-files.ts
import fs from "node:fs";
import os2 from "node:os";
import path2 from "node:path";
async function freezeExcludes({ git, places }) {
  const usual = path2.join(process.env.XDG_CONFIG_HOME || path2.join(os2.homedir(), ".config"), "git", "ignore");
  const [global2 = usual] = await git.lines(["config", "--path", "--default", usual, "core.excludesFile"]);
  const files = [path2.resolve(git.folder, global2), path2.join(places.commonDir, "info", "exclude")];
  const copy = path2.join(places.scratch, "excludes");
  for (const file of files) fs.appendFileSync(copy, fs.existsSync(file) ? `${fs.readFileSync(file, "utf8")}
` : "");
  return copy;
}
async function findHiddenFiles(repo, index, tree, excludes) {
  const rules = ["--exclude-per-directory=.gitignore", `--exclude-from=${excludes}`, "--exclude=!.gitignore"];
  const hidden = [];
  for (const file of (await index.output(["ls-files", "--others", "-z", ...rules])).split("\0").filter(Boolean)) {
    const { dir, base } = path2.posix.parse(file);
    const isCache = base === ".gitignore" && dir !== "" && !await repo.entryAt(tree, dir);
    if (!isCache) hidden.push(file);
  }
  return hidden;
}

// src/harness/phase/snapshots.ts
var Snapshots = class _Snapshots {
  constructor(index, excludes) {
    this.index = index;
    this.excludes = excludes;
  }
  index;
  excludes;
  static async begin(repo) {
    const index = withPrivateIndex(repo);
    const entries = (await index.output(["ls-files", "-v", "-z"])).split("\0");
    const assumed = entries.filter((entry) => /^[a-z]/.test(entry));
    const skipped = entries.filter(
      (entry) => /^s/i.test(entry) && fs2.existsSync(path3.join(index.folder, entry.slice(2)))
    );
    for (const [flag, flagged] of [
      ["--no-assume-unchanged", assumed],
      ["--no-skip-worktree", skipped]
    ]) {
      const input = flagged.map((entry) => `${entry.slice(2)}\0`).join("");
      if (input !== "") await index.output(["update-index", flag, "-z", "--stdin"], { input });
    }
    return new _Snapshots(index, await freezeExcludes(repo));
  }
  async take(repo) {
    const head = (await this.index.attempt(["rev-parse", "--verify", "--quiet", "HEAD"])).stdout.trim();
    let tree = await snapshotTree(this.index);
    const hidden = await findHiddenFiles(repo, this.index, tree, this.excludes);
    if (hidden.length > 0) {
      await this.index.output(["update-index", "--add", "-z", "--stdin"], { input: `${hidden.join("\0")}\0` });
      tree = await snapshotTree(this.index);
    }
    return { tree, head: head === "" ? void 0 : head };
  }
};

// src/harness/phase/guard.ts
var EXIT_BY_STATUS = {
  "failed-role": EXIT.role,
  "failed-scope": EXIT.scope
};
function guardPhase(request) {
  return withRepository(Repository.open(request.folder), async (repo) => {
    const scene = await sceneSoFar(repo, request);
    const role = requireRole(scene.policy, request.role);
    const governing = await governingFor(scene, role);
    const log = openLog(request.report ?? statePath(repo.places.gitDir, "run.json"));
    const snapshots = await Snapshots.begin(repo);
    const start = { governing, role, snapshots, before: await snapshots.take(repo) };
    const startedAt = (/* @__PURE__ */ new Date()).toISOString();
    const env = {
      ...request.env,
      MNM_GATE_ROLE: role.name,
      ...request.task === void 0 ? {} : { MNM_GATE_TASK: request.task }
    };
    const end = await runCommand(request.command, request.folder, env);
    const notes = [
      ...end.fault === void 0 ? [] : [`The command could not be started: ${end.fault}`],
      ...notesOn(governing, role)
    ];
    const judgement = await withRepository(
      Promise.resolve(new Repository(repo.git, repo.places)),
      (fresh) => conclude(fresh, start, end, request)
    );
    const { task = null, dodHashes: [digest = null] = [] } = governing.scope?.contract ?? {};
    const times = { startedAt, endedAt: (/* @__PURE__ */ new Date()).toISOString() };
    const program = request.command[0] ?? "";
    const phase = {
      role: role.name,
      task,
      digest,
      program,
      ...times,
      commandStatus: end.status,
      signal: end.signal,
      ...judgement
    };
    await appendPhase(log, phase);
    const isEnforced = scene.policy.mode === "enforce";
    const ownExit = phase.status === "error" ? EXIT.error : isEnforced ? EXIT_BY_STATUS[phase.status] : void 0;
    if (!isEnforced && phase.status in EXIT_BY_STATUS)
      notes.push("The policy has mode: report, so this does not block.");
    return {
      phase,
      logFile: log.file,
      notes,
      exitCode: ownExit ?? end.status,
      signal: ownExit === void 0 ? end.signal : null
    };
  });
}
async function governingFor(scene, role) {
  const { policy, layout } = scene;
  try {
    return await findGoverning(scene, true);
  } catch (error) {
    if (needsScope(role) || !(error instanceof Refusal)) throw error;
    return { scene, policy, layout };
  }
}
function needsScope({ powers, allow }) {
  return powers.kinds.includes("test") || allow.patterns.length > 0;
}
function openLog(file) {
  const log = runLogAt(path4.resolve(file));
  log.read();
  try {
    fs3.mkdirSync(path4.dirname(log.file), { recursive: true });
    fs3.accessSync(path4.dirname(log.file), fs3.constants.W_OK);
  } catch (error) {
    throw new Refusal(
      "evidence-incomplete",
      `The run log cannot be written: ${messageOf(error)}`,
      "Name another with --report.",
      { path: file }
    );
  }
  return log;
}
function notesOn({ scene, scope, absence }, role) {
  if (!needsScope(role)) return [];
  if (!scope) return [`Only the role was checked. ${absence?.message ?? ""}`];
  const uncommitted = scene.commits.flatMap(({ oid, writes }) => oid === void 0 ? writes : []);
  const pending = uncommitted.map((write) => write.path).filter((file) => [scope.contract.dod.path, scope.contract.planPath].includes(file));
  return pending.length > 0 ? [`Not committed: ${listed(pending)}. The pull request's check needs the contract committed before the work.`] : [];
}
async function conclude(repo, { governing, role, snapshots, before }, end, request) {
  const judgement = { status: "error", writes: [], commits: [], findings: [] };
  try {
    const after = await snapshots.take(repo);
    const writes = await findPhaseWrites(repo, governing.scene.span, before, after);
    judgement.writes = writes.lasting.map((write) => write.path);
    judgement.commits = writes.commits;
    judgement.findings = await judgePhase(repo, governing, role, before, writes);
    const code = exitCodeForFindings(judgement.findings);
    const status = code === EXIT.role ? "failed-role" : code !== EXIT.pass ? "failed-scope" : end.status === 0 ? "ok" : "failed-command";
    if (request.commit && status === "ok" && writes.uncommitted.length > 0) {
      judgement.commits.push(
        await commitPaths(repo, after.head, writes.uncommitted, commitMessage(governing, role, request.task))
      );
    }
    return { ...judgement, status };
  } catch (error) {
    return { ...judgement, findings: [...judgement.findings, asRefusal(error).toFinding()] };
  }
}
function commitMessage({ scope }, role, namedTask) {
  const oneLine = (text) => text.replace(/\s+/g, " ");
  const subject = scope ? `${oneLine(scope.contract.task)}: ${role.name} phase` : `Run the ${role.name} phase`;
  return `${subject}

Mnm-Role: ${role.name}
${namedTask === void 0 ? "" : `Mnm-Task: ${oneLine(namedTask)}
`}`;
}

// src/cli/run.ts
async function run(command, options, { stderr, env }) {
  const { phase, logFile, notes, exitCode, signal } = await guardPhase({ ...options, folder: options.C, command, env });
  const commits = phase.commits.length > 0 ? `, committed as ${phase.commits.map(shortOid).join(", ")}` : "";
  stderr.write(
    asLines([
      `mnm-gate: the ${phase.role} phase is ${phase.status}: ${counted(phase.writes.length, "file")} written${commits}.`,
      ...findingLines(phase.findings),
      ...notes,
      ...phase.status === "ok" ? [] : [`Nothing was reverted. The run's log is ${logFile}`]
    ])
  );
  if (signal) dieOf(signal);
  return exitCode;
}
export {
  run
};
