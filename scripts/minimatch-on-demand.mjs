// Stands for minimatch in the bundles, since the commonest patterns never reach it.
const library = () => require("minimatch-apart");

export const braceExpand = (...args) => library().braceExpand(...args);

export function Minimatch(...args) {
  return new (library().Minimatch)(...args);
}
