import { Badge, Section } from '../../ui/list.tsx';
import { Ranking, Trend } from './charts.tsx';
import type { Content } from './queries.ts';
import { useReportTexts } from './texts.ts';

type Table = Content['tables'][number];

function Tile(figure: Content['figures'][number]) {
  const { t, language, measured } = useReportTexts();
  const { label, value, before } = figure;
  const percent = { style: 'percent', signDisplay: 'exceptZero' } as const;
  return (
    <div>
      <dt>
        {label}
        {before !== null && before > 0 && (
          <Badge tone="muted">
            <bdi>{((value - before) / before).toLocaleString(language, percent)}</bdi>
          </Badge>
        )}
      </dt>
      <dd>
        <strong>{measured(value, figure)}</strong>
        {before !== null && <small>{t('office-reports:before', { value: measured(before, figure) })}</small>}
      </dd>
    </div>
  );
}

function Grid({ title, columns, rows, totals }: Table) {
  const { measured, money, day } = useReportTexts();
  const isWords = (index: number) => index === 0 || ['text', 'day'].includes(columns[index]?.type ?? '');

  function textOf(cell: Table['rows'][number][number], index: number, isTotal: boolean) {
    const column = columns[index];
    if (cell === null || !column) return null;
    if (typeof cell === 'object') return money(cell.amount, cell.currency);
    if (typeof cell === 'string') return column.type === 'day' && !isTotal ? day(cell) : cell;
    return measured(cell, column.type === 'money' ? column : { type: column.type === 'percent' ? 'percent' : 'count' });
  }

  const linesOf = (lines: Table['rows'], isTotal: boolean) =>
    lines.map((line, place) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: rows have no identity, and hold no state
      <tr key={place}>
        {columns.map((column, index) => (
          <td key={column.title} data-words={isWords(index) || undefined}>
            <bdi>{textOf(line[index] ?? null, index, isTotal)}</bdi>
          </td>
        ))}
      </tr>
    ));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and so must take the keyboard
    <div className="report-table" tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={column.title} scope="col" data-words={isWords(index) || undefined}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{linesOf(rows, false)}</tbody>
        <tfoot>{linesOf(totals, true)}</tfoot>
      </table>
    </div>
  );
}

/** Draws what the server would print. It works nothing out, so it cannot disagree with the files. */
export function ReportContent({ content, outdated }: { content: Content; outdated: boolean }) {
  const { period, comparison, figures, charts, tables, notes } = content;
  return (
    <div className="report" aria-busy={outdated}>
      <p>
        <b>{period}</b>
        {comparison}
      </p>
      <dl className="tiles">
        {figures.map((figure) => (
          <Tile key={figure.label} {...figure} />
        ))}
      </dl>
      {charts.map((chart) => (
        <Section key={chart.title} title={chart.title}>
          {chart.kind === 'line' ? <Trend {...chart} /> : <Ranking {...chart} />}
        </Section>
      ))}
      {tables.map((table) => (
        <Section key={table.title} title={table.title}>
          <Grid {...table} />
        </Section>
      ))}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}
