const DATA_ESCAPES = { "%0D": "\r", "%0A": "\n", "%25": "%" };
const PROPERTY_ESCAPES = { ...DATA_ESCAPES, "%3A": ":", "%2C": "," };
const LEGACY_ESCAPES = { ...DATA_ESCAPES, "%3B": ";", "%5D": "]" };

/**
 * The commands that the Actions runner would find in a log, as [{ name, properties, data }].
 * The runner obeys only the names that it knows. This takes any, so that a test errs on the safe side.
 */
export function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const current = /^[\s\x85]*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line);
    if (current) {
      const [, name, properties = "", data] = current;
      const pairs = properties.trim().split(",");
      return [{ name, properties: propertiesOf(pairs, PROPERTY_ESCAPES), data: unescaped(data, DATA_ESCAPES) }];
    }
    const legacy = /##\[([\w-]+)(?: ([^\]]*))?\](.*)$/s.exec(line);
    if (!legacy) return [];
    const [, name, properties = "", data] = legacy;
    const pairs = properties.split(";");
    return [{ name, properties: propertiesOf(pairs, LEGACY_ESCAPES), data: unescaped(data, LEGACY_ESCAPES) }];
  });
}

function propertiesOf(pairs, escapes) {
  const matches = pairs.map((pair) => /^([^=]+)=(.+)$/s.exec(pair)).filter(Boolean);
  return Object.fromEntries(matches.map(([, key, value]) => [key, unescaped(value, escapes)]));
}

function unescaped(text, escapes) {
  return text.replace(/%[\dA-F]{2}/g, (escape) => escapes[escape] ?? escape);
}
