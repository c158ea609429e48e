// The commonest patterns need no minimatch, so it is loaded at its first use. Only CommonJS can do that synchronously.
exports.loadMinimatch = () => require("minimatch");
