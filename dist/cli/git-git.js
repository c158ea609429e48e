"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_commands = require("./cli-commands.js");

exports.Git = require_commands.Git;