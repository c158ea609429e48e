// In the bundles, this takes the place of the packages that markdown-it needs only for inline Markdown.
const absent = () => {
  throw new Error("Inline Markdown is not bundled. See blocksOnly in scripts/bundle.mjs.");
};

export { absent as decode, absent as decodeHTMLStrict, absent as encode, absent as format, absent as parse };
export const [P, S] = [{ test: absent }, { test: absent }];
export class LinkifyIt {}
export default { toASCII: absent, toUnicode: absent };
