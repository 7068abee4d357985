const SUGGESTIONS = 5;

const triplesOf = (text: string): string[] =>
  Array.from(text.slice(2), (_, at) => text.toLowerCase().slice(at, at + 3));

/** A sentence that names the known texts which are most like a wrong one. */
export function nearMatches(wrong: string, known: Iterable<string>): string {
  const wanted = new Set(triplesOf(wrong));
  const ranked = [...known]
    .map((text) => ({
      text,
      likeness: new Set(triplesOf(text).filter((triple) => wanted.has(triple))).size / (wanted.size + text.length),
    }))
    .sort((a, b) => b.likeness - a.likeness);
  return ranked.length
    ? `Nearest: ${ranked
        .slice(0, SUGGESTIONS)
        .map(({ text }) => text)
        .join(', ')}.`
    : '';
}
