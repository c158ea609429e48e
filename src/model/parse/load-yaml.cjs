// A repository with no policy needs no YAML, so it is loaded at its first use. Only CommonJS can do that synchronously.
exports.loadYaml = () => require("yaml");
