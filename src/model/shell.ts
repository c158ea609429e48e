// Every command that is printed for a person to copy is put together here.

/** One line for a POSIX shell, which reads each word as it stands. */
export function shellLine(...words: readonly string[]): string {
  return words.map((word) => (/^(?!=)[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** The line as it must be run by someone who is not in the repository, and named it with -C. */
export function pointedAt(folder: string, line: string): string {
  const option = shellLine("-C", folder);
  return line.replace(/^(git|mnm-gate \w+) /, (program) => `${program}${option} `);
}

/** What git and mnm-gate both read as "from the repository's root", in whichever folder they are run. */
export const FROM_ROOT = ":/";

/** Names this one path to git from any folder. The short form reads wildcards, and leading punctuation as magic. */
export function pathspec(path: string): string {
  return /^[A-Za-z\d.][^*?[\\]*$/.test(path) ? FROM_ROOT + path : `:(top,literal)${path}`;
}
