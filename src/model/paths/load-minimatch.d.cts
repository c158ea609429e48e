export function loadMinimatch(): typeof import("minimatch");
