// Every command that is printed for a person to copy is put together here.

/** One line for a POSIX shell, which reads each word as it stands. */
export function shellLine(...words: readonly string[]): string {
  return words.map((word) => (/^(?!=)[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** What git and mnm-gate both read as "from the repository's root", in whichever folder they are run. */
export const FROM_ROOT = ":/";

/** Names this one path to git from any folder. The short form reads wildcards, and leading punctuation as magic. */
export function pathspec(path: string): string {
  return /^[A-Za-z\d.][^*?[\\]*$/.test(path) ? FROM_ROOT + path : `:(top,literal)${path}`;
}
