"use strict";

const require_refusal = require("./shared-model-refusal.js");

// src/github/api-error.ts
const FIXES = {
	denied: "Give a valid token with contents: read and pull-requests: read.",
	"not-found": "Check the name, and that the token may read this repository.",
	"rate-limited": "Run it again once the rate limit has reset.",
	failed: "Run it again."
};
var ApiError = class extends require_refusal.Refusal {
	fault;
	constructor(fault, message, fix = FIXES[fault]) {
		super("evidence-incomplete", message, fix);
		this.fault = fault;
	}
	get isOutOfReach() {
		return this.fault === "denied" || this.fault === "not-found";
	}
};
async function ifInReach(request) {
	try {
		return await request;
	} catch (error) {
		if (error instanceof ApiError && error.isOutOfReach) return void 0;
		throw error;
	}
}

Object.defineProperty(exports, "ApiError", {
  enumerable: true,
  get: function () {
    return ApiError;
  }
});
Object.defineProperty(exports, "ifInReach", {
  enumerable: true,
  get: function () {
    return ifInReach;
  }
});