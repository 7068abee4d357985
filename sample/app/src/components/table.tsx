import type { ReactNode } from 'react';

export interface Column<Row> {
  key: keyof Row & string;
  header: string;
  render?: (row: Row) => ReactNode;
}

export function Table<Row extends { id: number }>({ columns, rows }: { columns: Column<Row>[]; rows?: Row[] }) {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.key}>{column.header}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows?.map((row) => (
          <tr key={row.id}>
            {columns.map((column) => (
              <td key={column.key}>{column.render ? column.render(row) : String(row[column.key])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
