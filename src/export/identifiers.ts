// Names that generated code and OpenAPI accept, made from names that can be anything.

function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .replace(/(?<=[A-Za-z])\p{M}+/gu, '')
    .normalize('NFC');
  return plain.replace(/([a-z\d])([A-Z])/g, '$1 $2').match(/(?:(?=\p{ID_Continue})[\p{L}\p{M}\p{N}])+/gu) ?? [];
}

const withLetterFirst = (name: string, fallback: string): string =>
  /^\p{ID_Start}/u.test(name) ? name : fallback + name;

export function pascalCase(name: string, fallback: string): string {
  const words = wordsOf(name).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return withLetterFirst(words.join(''), fallback);
}

export function camelCase(name: string, fallback: string): string {
  return pascalCase(name, fallback).replace(/^./, (first) => first.toLowerCase());
}

export function upperSnakeCase(name: string, fallback: string): string {
  return withLetterFirst(wordsOf(name).join('_').toUpperCase(), `${fallback}_`).replace(/_$/, '');
}

/** Returns a function that gives each name once, and after that with a number. */
export function createNamer(taken: readonly string[] = [], separator = ''): (wanted: string) => string {
  const used = new Set(taken);
  return (wanted) => {
    let name = wanted;
    for (let count = 2; used.has(name); count++) name = `${wanted}${separator}${count}`;
    used.add(name);
    return name;
  };
}
