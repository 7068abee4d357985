const ESCAPE =
  /\\(?:u\{([\da-fA-F]+)\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|([0-3][0-7]{0,2}|[4-7][0-7]?)|(\r\n|[^]))|\r\n?/g;
const LINE_BREAK = /^[\r\n\u2028\u2029]/;
const LETTERS: Readonly<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The value of what stands between a string's or a template's marks. Undefined if an escape is malformed. */
export function unescaped(raw: string): string | undefined {
  let isMalformed = false;
  const text = raw.replace(
    ESCAPE,
    (_, point?: string, unit?: string, byte?: string, octal?: string, other?: string): string => {
      const digits = point ?? unit ?? byte;
      const code = digits === undefined ? Number.parseInt(octal ?? '', 8) : Number.parseInt(digits, 16);
      if (code > 0x10ffff || other === 'u' || other === 'x') isMalformed = true;
      else if (code >= 0) return String.fromCodePoint(code);
      if (other === undefined) return '\n';
      return LINE_BREAK.test(other) ? '' : (LETTERS[other] ?? other);
    },
  );
  return isMalformed ? undefined : text;
}
