"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_engine = require("./agents-hook-engine.js");

exports.ProseSource = require_engine.ProseSource;