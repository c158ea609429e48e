"use strict";

// src/model/results.ts
const OUTCOMES = [
	"passed",
	"skipped",
	"failed"
];
function worse(a, b) {
	return OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b) ? a : b;
}

Object.defineProperty(exports, "worse", {
  enumerable: true,
  get: function () {
    return worse;
  }
});