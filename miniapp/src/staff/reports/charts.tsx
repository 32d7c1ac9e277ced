import { type PointerEvent, useState } from 'react';
import type { Content } from './queries.ts';
import { useReportTexts } from './texts.ts';

type Chart = Content['charts'][number];

export function Ranking(chart: Chart) {
  const { measured } = useReportTexts();
  const values = chart.series[0]?.values ?? [];
  const most = Math.max(...values);
  return (
    <ol className="ranking padded">
      {values.map((value, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is its place, and two products can share a name
        <li key={index}>
          <bdi className="one-line">{chart.labels[index]}</bdi>
          <span>{measured(value, chart)}</span>
          <i style={{ inlineSize: `${(value / most) * 100}%` }} />
        </li>
      ))}
    </ol>
  );
}

/** Time runs from left to right in every language. Above the lines is the point under the finger, or else the best. */
export function Trend(chart: Chart) {
  const { measured, day } = useReportTexts();
  const { title, labels, series } = chart;
  const [touched, touch] = useState<number>();
  const [main = [], last] = [series[0]?.values, labels.length - 1];
  const all = series.flatMap(({ values }) => values);
  const [low, high] = [Math.min(0, ...all), Math.max(1, ...all)];
  const x = (index: number) => (index / last) * 100;
  const y = (value: number) => ((high - value) / (high - low)) * 100;
  const pointsOf = (values: number[]) => values.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const nameOf = (index: number) => {
    const label = labels[index] ?? '';
    return /^\d{4}-\d\d-\d\d$/.test(label) ? day(label) : label;
  };
  const at = Math.min(touched ?? main.indexOf(Math.max(...main)), last);

  function follow({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    touch(Math.max(0, Math.round(((clientX - left) / width) * last)));
  }

  return (
    <figure className="trend padded">
      <figcaption>
        <b>{nameOf(at)}</b>
        {series.map(({ name, values }) => (
          <span key={name}>
            <small>{name}</small>
            {measured(values[at] ?? 0, chart)}
          </span>
        ))}
      </figcaption>
      <div dir="ltr" onPointerDown={follow} onPointerMove={follow}>
        <svg role="img" aria-label={title} viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,${y(0)} ${pointsOf(main)} 100,${y(0)}`} />
          <line x1={0} x2={100} y1={y(0)} y2={y(0)} />
          <line x1={x(at)} x2={x(at)} y1={0} y2={100} />
          {series.toReversed().map(({ name, values }) => (
            <polyline key={name} points={pointsOf(values)} />
          ))}
          <path d={`M${x(at)} ${y(main[at] ?? 0)}h0`} />
        </svg>
        <footer>
          <bdi>{nameOf(0)}</bdi>
          <bdi>{nameOf(last)}</bdi>
        </footer>
      </div>
    </figure>
  );
}
