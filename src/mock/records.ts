// The records that the mock holds, by kind. A record has only what was written to it; its other fields are made up when read.
export type Json = Readonly<Record<string, unknown>>;

export const isJson = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export interface Row {
  readonly index: number;
  written: Json;
  /** The values that it has been seen to go by, such as its id and its name. */
  readonly known: Set<string>;
}

const FIRST_ROWS = 3;

export class Records {
  private readonly byKind = new Map<string, { rows: Row[]; made: number }>();

  all(kind: string): readonly Row[] {
    return this.table(kind).rows;
  }

  find(kind: string, key: string): Row | undefined {
    return this.all(kind).find(({ index, known }) => known.has(key) || String(index) === key);
  }

  add(kind: string, written: Json): Row {
    const table = this.table(kind);
    const row = { index: ++table.made, written, known: new Set<string>() };
    table.rows.push(row);
    return row;
  }

  remove(kind: string, row: Row): void {
    this.table(kind).rows = this.all(kind).filter((other) => other !== row);
  }

  private table(kind: string): { rows: Row[]; made: number } {
    if (!this.byKind.has(kind)) {
      this.byKind.set(kind, { rows: [], made: 0 });
      for (let count = 0; count < FIRST_ROWS; count++) this.add(kind, {});
    }
    return this.byKind.get(kind)!;
  }
}
