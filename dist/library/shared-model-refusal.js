"use strict";

// src/model/refusal.ts
var Refusal = class extends Error {
	rule;
	fix;
	location;
	constructor(rule, message, fix, location = {}) {
		super(message);
		this.rule = rule;
		this.fix = fix;
		this.location = location;
	}
	toFinding() {
		return {
			rule: this.rule,
			severity: "error",
			message: this.message,
			fix: this.fix,
			...this.location
		};
	}
};
function refusal(message, fix, location) {
	return new Refusal("evidence-incomplete", message, fix, location);
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function asRefusal(error) {
	if (error instanceof Refusal) return error;
	return refusal(`mnm-gate stopped unexpectedly: ${messageOf(error)}`, "Run it again. If it stops again, report this message as a bug.");
}
function unlessRefused(attempt) {
	try {
		return attempt();
	} catch (error) {
		if (error instanceof Refusal) return void 0;
		throw error;
	}
}

Object.defineProperty(exports, "Refusal", {
  enumerable: true,
  get: function () {
    return Refusal;
  }
});
Object.defineProperty(exports, "asRefusal", {
  enumerable: true,
  get: function () {
    return asRefusal;
  }
});
Object.defineProperty(exports, "messageOf", {
  enumerable: true,
  get: function () {
    return messageOf;
  }
});
Object.defineProperty(exports, "refusal", {
  enumerable: true,
  get: function () {
    return refusal;
  }
});
Object.defineProperty(exports, "unlessRefused", {
  enumerable: true,
  get: function () {
    return unlessRefused;
  }
});