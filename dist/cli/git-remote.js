"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_commands = require("./cli-commands.js");

exports.accessTo = require_commands.accessTo;
exports.fetchFrom = require_commands.fetchFrom;