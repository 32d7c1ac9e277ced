import type { Chart } from '../report.ts';
import { drawTexts } from '../row.ts';
import type { Place, Sheet } from '../sheet.ts';
import { widthOf } from '../text.ts';
import { colors, gap, small } from '../theme.ts';
import type { Wording } from '../wording.ts';
import { heading } from './table.ts';

const tiny = { ...small, size: 7.5 };
const plotHeight = 120;
const barHeight = 15;

const colorOf = (series: number) => (series === 0 ? colors.accent : colors.faint);

/** Zero is always on the scale. */
function rangeOf({ series }: Chart) {
  const values = series.flatMap(({ values }) => values);
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  return { low, high: values.reduce((most, value) => Math.max(most, value), low < 0 ? 0 : 1) };
}

/** About four round steps that take in every value. */
function ticksOf(chart: Chart) {
  const { low, high } = rangeOf(chart);
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
  return { ticks, low: first * step, high: last * step };
}

function drawLineChart(sheet: Sheet, chart: Chart, { cell, shortDay }: Wording) {
  const { pdf, whole, rtl } = sheet;
  // Time runs from the left on every page, so these places are mirrored back.
  const fromLeft = (x: number, width: number): Place => ({ x: rtl ? whole.width - x - width : x, width });
  const { ticks, low, high } = ticksOf(chart);
  const axis = Math.max(...ticks.map((tick) => widthOf(cell(tick, chart), tiny, rtl))) + 6;
  const top = sheet.y + gap;
  const yOf = (value: number) => top + (plotHeight * (high - value)) / (high - low);
  const slot = (whole.width - axis) / Math.max(1, chart.labels.length);
  const xOf = (index: number) => axis + slot * (index + 0.5);
  const left = sheet.leftOf(whole);

  for (const tick of ticks) {
    sheet.fill(fromLeft(axis, whole.width - axis), yOf(tick) - 0.2, 0.4, tick === 0 ? colors.muted : colors.rule);
    sheet.label(cell(tick, chart), tiny, { ...fromLeft(0, axis - 5), align: 'right' }, yOf(tick) - 5.5);
  }
  for (const [index, { values }] of [...chart.series.entries()].reverse()) {
    const points = values.slice(0, chart.labels.length).map((value, at) => [left + xOf(at), yOf(value)] as const);
    if (points.length === 0) continue;
    const path = `M${points.join('L')}`;
    if (index === 0)
      pdf
        .save()
        .path(`${path}V${yOf(0)}H${left + xOf(0)}Z`)
        .fillOpacity(0.1)
        .fill(colors.accent)
        .restore();
    pdf
      .path(path)
      .lineWidth(index === 0 ? 1.5 : 1)
      .lineJoin('round')
      .stroke(colorOf(index));
    if (slot > 10) for (const [x, y] of points) pdf.circle(x, y, index === 0 ? 1.8 : 1.2).fill(colorOf(index));
  }
  const labelWidth = 56;
  const every = Math.ceil(labelWidth / slot);
  for (const [index, label] of chart.labels.entries()) {
    const place = fromLeft(xOf(index) - labelWidth / 2, labelWidth);
    if (index % every === 0) sheet.label(shortDay(label), tiny, { ...place, align: 'center' }, top + plotHeight + 4);
  }
  sheet.y = top + plotHeight + 16;
}

function drawBarChart(sheet: Sheet, chart: Chart, { cell, shortDay }: Wording) {
  const { whole, rtl } = sheet;
  const { low, high } = rangeOf(chart);
  const names = Math.min(
    whole.width * 0.35,
    Math.max(0, ...chart.labels.map((label) => widthOf(shortDay(label), small, rtl))),
  );
  const figures = Math.max(...[low, high].map((value) => widthOf(cell(value, chart), small, rtl))) + 6;
  const xOf = (value: number) => names + gap + ((whole.width - names - gap - figures) * (value - low)) / (high - low);
  sheet.y += 6;
  for (const [at, label] of chart.labels.entries()) {
    sheet.need(barHeight * chart.series.length);
    sheet.label(shortDay(label), { ...small, color: colors.ink }, { x: 0, width: names }, sheet.y);
    for (const [index, { values }] of chart.series.entries()) {
      const value = values[at] ?? 0;
      const [start, end] = [xOf(Math.min(0, value)), xOf(Math.max(0, value))];
      sheet.fill({ x: start, width: Math.max(0.5, end - start) }, sheet.y + 1.5, 9, colorOf(index));
      sheet.label(cell(value, chart), small, { x: end + 5, width: figures }, sheet.y);
      sheet.y += barHeight;
    }
  }
}

function drawLegend(sheet: Sheet, { series }: Chart) {
  let x = 0;
  for (const [index, { name }] of series.entries()) {
    const width = Math.min(widthOf(name, small, sheet.rtl), sheet.whole.width / series.length - 2 * gap);
    sheet.fill({ x, width: 7 }, sheet.y + 4.5, 7, colorOf(index), 2);
    sheet.label(name, small, { x: x + 11, width }, sheet.y + 2);
    x += width + 2 * gap;
  }
  sheet.y += 14;
}

export function drawChart(sheet: Sheet, chart: Chart, wording: Wording) {
  const height = chart.kind === 'line' ? plotHeight + 28 : Math.min(12, chart.labels.length) * barHeight;
  sheet.y += 18;
  sheet.need(height + 40);
  drawTexts(sheet, [[chart.title, heading]], 0);
  if (chart.series.length > 1) drawLegend(sheet, chart);
  (chart.kind === 'line' ? drawLineChart : drawBarChart)(sheet, chart, wording);
}
