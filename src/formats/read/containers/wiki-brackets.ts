import type { Span } from '../../../text/span.ts';
import { shownBy, type Shown } from './wiki-templates.ts';

/** A template, link or converter tag. All of it but its `contents` is markup. */
export interface Bracketed extends Span, Shown {
  /** A link whose text is its target, which no fix may change. */
  readonly isTarget?: boolean;
}

const NOT_A_PAGE =
  /^\s*(?:file|image|media|category|文件|檔案|档案|圖像|图像|分類|分类|زمرہ|فائل|تصویر|[a-z]{2,3}(?:-[a-z]+)*)\s*:/i;
/** The converter's flags that set a rule or the page's title, and show no text. */
const SILENT_FLAG = /(?:^|;)\s*[HTDN-]\s*(?:;|$)/;
const CLOSING: Record<string, string> = { '{{': '}}', '[[': ']]', '-{': '}-' };
const SKIPPED: Shown = { kind: 'skipped', contents: [] };

/** Of -{zh-hans:…;zh-hant:…}-, the traditional form is read, which is the book's; or else the first. */
function converted(source: string, rules: Span): Shown {
  const variant = /^\s*zh[\w-]*:/.exec(source.slice(rules.from, Math.min(rules.to, rules.from + 20)));
  if (!variant) return { kind: 'unit', contents: [rules] };
  const traditional = /^[^{}]{0,200}?zh-(?:hant|tw|hk):/.exec(
    source.slice(rules.from, Math.min(rules.to, rules.from + 220)),
  );
  const from = rules.from + (traditional ?? variant)[0].length;
  const length = source.slice(from, Math.min(rules.to, from + 1000)).indexOf(';');
  return { kind: 'name', contents: [{ from, to: length < 0 ? rules.to : from + length }] };
}

/** `cuts` are the offsets of the bars at the brackets' own level. */
function interpret(source: string, { from, to }: Span, cuts: readonly number[]): Bracketed {
  const inside = { from: from + 2, to: to - 2 };
  const head = source.slice(inside.from, Math.min(cuts.at(0) ?? inside.to, inside.from + 80));
  const rest = cuts.length > 0 ? { ...inside, from: cuts[0] + 1 } : inside;
  if (source[from] === '[') {
    if (NOT_A_PAGE.test(head)) return { from, to, ...SKIPPED };
    return { from, to, kind: 'unit', contents: [rest], isTarget: cuts.length === 0 };
  }
  if (source[from] === '-') {
    const hasFlags = cuts.length > 0 && /^[\w\s;-]*$/.test(head);
    return {
      from,
      to,
      ...(hasFlags && SILENT_FLAG.test(head) ? SKIPPED : converted(source, hasFlags ? rest : inside)),
    };
  }
  const given = cuts.map((cut, index) => ({ from: cut + 1, to: cuts.at(index + 1) ?? inside.to }));
  return { from, to, ...shownBy(source, from, head.trim().toLowerCase().replaceAll(' ', '_'), given) };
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

/** The start or end of commentary, or of an element whose content is not read as wikitext is. */
const PAIRED =
  /\{\{ ?\*([se]) ?\}\}|<(\/?)(ref|references|nowiki|gallery|syntaxhighlight|source|templatedata|timeline|score|math|code|del)(?:\s[^<>]*)?(?<!\/)>/gi;

/** For each such start, by its offset: its end, or `undefined` if the next of its name is another start. */
export function pairedEnds(source: string): Map<number, Span | undefined> {
  const ends = new Map<number, Span | undefined>();
  const open = new Map<string, number>();
  for (const { index, 0: token, 1: side, 2: slash, 3: element = '*' } of source.matchAll(PAIRED)) {
    const name = element.toLowerCase();
    const start = open.get(name);
    if (!slash && side?.toLowerCase() !== 'e') {
      open.set(name, index);
      ends.set(index, undefined);
    } else if (start !== undefined) {
      open.delete(name);
      ends.set(start, { from: index, to: index + token.length });
    }
  }
  return ends;
}
