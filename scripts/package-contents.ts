const EXPECTED = [
  /^(package\.json|README\.md|LICENSE)$/,
  /^dist\/[\w-]+\.js$/,
  /^dist\/types\/.+\.d\.ts$/,
  /^dist\/(report|web\/index)\.html$/,
];

/** The paths that have no place in the published package. */
export function strayFiles(paths: readonly string[]): string[] {
  return paths.filter((path) => !EXPECTED.some((pattern) => pattern.test(path)));
}
