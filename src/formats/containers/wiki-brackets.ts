import type { Span } from '../../text/span.ts';
import { kindsByName, type ElementKind } from './elements.ts';

/** A template, link or converter tag. All of it but `content` is markup. */
export interface Bracketed extends Span {
  readonly kind: ElementKind;
  readonly content?: Span;
  /** A link whose text is its target, which no fix may change. */
  readonly isTarget?: boolean;
}

/** Wikisource's templates that show their first argument, or stand for a character. No other is read. */
const TEMPLATES = kindsByName({
  note: '* 注 註 夾注 夹注 雙行註文 双行注文 sk_notes annotate',
  name: 'propernoun 專 专 專名 专名 ul wavybookmark 書 书 書名 书名 yl ! ruby',
  unit: '另 另2 校 參 参 別 别 u nq nastaliq',
  character: '? ？ skchar skchar2 pua 缺字',
});
const NOT_A_PAGE =
  /^\s*(?:file|image|media|category|文件|檔案|档案|圖像|图像|分類|分类|زمرہ|فائل|تصویر|[a-z]{2,3}(?:-[a-z]+)*)\s*:/i;
const CLOSING: Record<string, string> = { '{{': '}}', '[[': ']]', '-{': '}-' };

/** `cuts` are the offsets of the bars at the brackets' own level. */
function interpret(source: string, { from, to }: Span, cuts: readonly number[]): Bracketed {
  const inside = { from: from + 2, to: to - 2 };
  const start = ({ from: at, to: end }: Span): string => source.slice(at, Math.min(end, at + 80));
  const head = start({ ...inside, to: cuts.at(0) ?? inside.to });
  const skipped = { from, to, kind: 'skipped' } as const;
  if (source[from] === '[') {
    if (NOT_A_PAGE.test(head)) return skipped;
    if (cuts.length === 0) return { from, to, kind: 'name', content: inside, isTarget: true };
    return { from, to, kind: 'unit', content: { ...inside, from: cuts[0] + 1 } };
  }
  if (source[from] === '-') {
    if (cuts.length > 0) return skipped;
    // Of -{zh-hans:…;zh-hant:…}-, the first is read.
    const [, variant, text] = /^(\s*zh[\w-]*:)([^;]*)/.exec(head) ?? [];
    const first = variant && {
      from: inside.from + variant.length,
      to: inside.from + variant.length + text.length,
    };
    return { from, to, kind: first ? 'name' : 'unit', content: first || inside };
  }
  const kind = TEMPLATES.get(head.trim().toLowerCase().replaceAll(' ', '_'));
  if (kind === 'character') return { from, to, kind };
  if (!kind || cuts.length === 0) return skipped;
  const argument = { from: cuts[0] + 1, to: cuts.at(1) ?? inside.to };
  const name = /^\s*\w+\s*=/.exec(start(argument))?.[0] ?? '';
  return { from, to, kind, content: { ...argument, from: argument.from + name.length } };
}

/** Each balanced pair of brackets, by its start. One without its partner is text, as it is on the wiki. */
export function bracketsOf(source: string): Map<number, Bracketed> {
  const found = new Map<number, Bracketed>();
  const open: { from: number; closing: string; cuts: number[] }[] = [];
  const pattern = /\{\{|\[\[|-\{(?!\{)|\}\}|\]\]|\}-|\||<(?:nowiki|math)>[^<]*|<!--[^<]*?-->/g;
  for (const { index, 0: token } of source.matchAll(pattern)) {
    if (token in CLOSING) open.push({ from: index, closing: CLOSING[token], cuts: [] });
    else if (token === '|') open.at(-1)?.cuts.push(index);
    else {
      // A link that was left open does not keep its template from closing.
      if (token === '}}' && open.at(-1)?.closing !== token && open.at(-2)?.closing === token) open.pop();
      const last = open.at(-1);
      if (last?.closing !== token) continue;
      open.pop();
      found.set(last.from, interpret(source, { from: last.from, to: index + 2 }, last.cuts));
    }
  }
  return found;
}
