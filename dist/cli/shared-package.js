"use strict";

// package.json
var name = "mnm-gate";
var version = "1.2.0";
var description = "Holds a coding agent's pull request to its frozen definition of done, its plan and its roles.";

Object.defineProperty(exports, "description", {
  enumerable: true,
  get: function () {
    return description;
  }
});
Object.defineProperty(exports, "name", {
  enumerable: true,
  get: function () {
    return name;
  }
});
Object.defineProperty(exports, "version", {
  enumerable: true,
  get: function () {
    return version;
  }
});