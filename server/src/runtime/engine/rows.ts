type Column<Row> = [type: string, read: (row: Row) => string | number | null | undefined];

/**
 * Rows for a statement, sent as one parameter for each column. Hashes, ids and JSON have no line breaks, so a column
 * travels as lines with nothing to escape. An empty line is null.
 */
export function rowsOf<Row>(columns: Record<string, Column<Row>>) {
  const readers = Object.values(columns).map(([, read]) => read);
  return {
    /**
     * In a select list the `unnest`s run side by side, while in `from` each would first be copied to a store of its own.
     * The first is behind a `select`: a planner that sees how few the rows are plans anew every time.
     */
    select(nextParameter: () => string) {
      const list = Object.entries(columns).map(([name, [type]], index) => {
        const lines = `string_to_array(${nextParameter()}, chr(10), '')`;
        return `unnest(${index === 0 ? `(select ${lines})` : lines})::${type} as ${name}`;
      });
      return `select ${list.join(', ')}`;
    },
    values: (rows: Row[]) => readers.map((read) => rows.map(read).join('\n')),
  };
}
