import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export interface Series {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface Plot {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly Series[];
}

const AREA = { left: 64, right: 440, top: 40, bottom: 290 };
const COLOURS = ['#c23b22', '#1f5f8b', '#3b7a3b', '#7a4b9c', '#8a6d1d', '#555'];
const DASHES = ['', '7 3', '2 3', '9 3 2 3', '4 4', '1 2'];

/** Round tick values that cover `values`. */
function ticks(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(10)));
}

function scale(marks: number[], from: number, to: number): (value: number) => number {
  const [low, high] = [marks[0], marks[marks.length - 1]];
  return (value) => Math.round(from + ((value - low) / (high - low)) * (to - from));
}

function label(x: number, y: number, text: string | number, anchor = 'middle', extra = ''): string {
  const escaped = String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${x}" y="${y}" text-anchor="${anchor}"${extra}>${escaped}</text>`;
}

/** Writes a line chart as SVG. */
export function writePlot(path: string, { title, xLabel, yLabel, series }: Plot): void {
  const { left, right, top, bottom } = AREA;
  const points = series.flatMap((line) => line.points);
  const [xTicks, yTicks] = [0, 1].map((axis) => ticks(points.map((point) => point[axis])));
  const [x, y] = [scale(xTicks, left, right), scale(yTicks, bottom, top)];
  const lines = series.flatMap(({ name, points }, index) => {
    const colour = COLOURS[index % COLOURS.length];
    const pen = `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${DASHES[index % DASHES.length]}"`;
    const keyY = top + 10 + 20 * index;
    return [
      `<polyline ${pen} points="${points.map(([a, b]) => `${x(a)},${y(b)}`).join(' ')}"/>`,
      ...points.map(([a, b]) => `<circle cx="${x(a)}" cy="${y(b)}" r="2.5" fill="${colour}"/>`),
      `<path ${pen} d="M${right + 16} ${keyY}h28"/>${label(right + 50, keyY + 4, name, 'start')}`,
    ];
  });
  const svg = [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 340" font-family="sans-serif" font-size="12">',
    '<rect width="640" height="340" fill="#fff"/>',
    label(left, 22, title, 'start', ' font-weight="bold"'),
    ...yTicks.map(
      (v) => `<path stroke="#ddd" d="M${left} ${y(v)}H${right}"/>${label(left - 8, y(v) + 4, v, 'end')}`,
    ),
    ...xTicks.map((v) => label(x(v), bottom + 18, v)),
    label((left + right) / 2, bottom + 38, xLabel),
    label(-(top + bottom) / 2, 16, yLabel, 'middle', ' transform="rotate(-90)"'),
    ...lines,
    '</svg>\n',
  ];
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, svg.join('\n'));
}
