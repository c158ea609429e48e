// Every command that is printed for a person to copy is put together here.

/** Joins words into one command line, quoted so that a POSIX shell reads each word literally. */
export function shellLine(...words: readonly string[]): string {
  return words.map((word) => (/^(?!=)[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** Adds -C to a command line, for a user who is outside the repository and named it with -C. */
export function pointedAt(folder: string, line: string): string {
  const option = shellLine("-C", folder);
  return line.replace(/^(git|mnm-gate \w+) /, (program) => `${program}${option} `);
}

/** What git and mnm-gate both read as "from the repository's root", in whichever folder they are run. */
export const FROM_ROOT = ":/";

/**
 * A git pathspec for exactly this path, from any folder. The long form is needed where git would read wildcards or
 * leading punctuation specially.
 */
export function pathspec(path: string): string {
  return /^[A-Za-z\d.][^*?[\\]*$/.test(path) ? FROM_ROOT + path : `:(top,literal)${path}`;
}
