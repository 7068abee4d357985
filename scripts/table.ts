type Row = readonly (string | number)[];

/** Prints rows in aligned columns. */
export function printTable(rows: readonly Row[]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? '').length));
  for (const row of rows) {
    const cells = row.map((cell, column) => String(cell).padEnd(width(column)));
    console.log(cells.join('  ').trimEnd());
  }
}
