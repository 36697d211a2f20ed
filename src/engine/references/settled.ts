// The part of a document that is punctuated by a writer or a scholar, and not by the model.
import type { Lesson, Ruling } from '../../chinese/learning/lesson.ts';
import { readPunctuated } from '../../chinese/references/punctuated-text.ts';
import { isOnGap, type Decision, type PairDecision } from '../../text/decision.ts';
import { applyEdits } from '../../text/finding.ts';
import { writeGlossary, type Glossary } from '../../text/glossary.ts';
import { insertionsOf, isOpening } from '../../text/insertion.ts';
import { SENTENCE_MARKS, type Gap, type Pair } from '../../text/mark.ts';
import { readPassage } from '../../text/passage.ts';
import { firstIndex, overlapping, type Span } from '../../text/span.ts';
import { excerptOf } from '../planning/excerpt.ts';
import type { Plan } from '../planning/plan.ts';
import { toText } from '../planning/stretch.ts';
import type { Study } from './learnt.ts';

/** About as many decisions as confirm the most text that is learnt from, and the share of them before the cursor. */
const NEAREST = { decisions: 20_000, before: 0.8, rulings: 400 };
/** The characters on each side of a lone ruling that the model is shown. */
const CONTEXT = 20;
/** A name is learnt once it has been marked this often, and in this share of its confirmed places. */
const LEARNT_NAME = { times: 2, share: 0.8 };

/** A passage, with offsets into its text. */
interface Decided {
  readonly text: string;
  readonly isNote: boolean;
  readonly decisions: readonly Decision[];
  /** In order, and none touches another. */
  readonly confirmed: readonly Span[];
}

const startOf = (decision: Decision): number => (isOnGap(decision) ? decision.offset : decision.from);

const notesLast = (a: Decided, b: Decided): number => Number(a.isNote) - Number(b.isNote);

function decidedPassages({ source, layout }: Plan, given: readonly Decision[]): Decided[] {
  const decisions = given.toSorted((a, b) => startOf(a) - startOf(b));
  const confirmations = decisions.filter((decision) => decision.type === 'confirmation');
  return layout.passages
    .filter(({ pieces }) => pieces.length > 0)
    .map((passage) => {
      const read = readPassage(source, passage);
      const span = { from: read.starts[0], to: read.ends[read.ends.length - 1] };
      const stretch = { ...read, ...span, role: passage.role, core: { from: 0, to: read.text.length } };
      const own = decisions.slice(
        firstIndex(decisions.length, (index) => startOf(decisions[index]) >= span.from),
        firstIndex(decisions.length, (index) => startOf(decisions[index]) > span.to),
      );
      const confirmed: Span[] = [];
      for (const each of overlapping(confirmations, span)) {
        const [from, to] = [toText(read).start(each.from), toText(read).end(each.to)];
        confirmed.push({ from: confirmed.at(-1)?.to === from ? (confirmed.pop()?.from ?? from) : from, to });
      }
      return {
        text: read.text,
        isNote: passage.role === 'note',
        decisions: excerptOf(stretch, own).decisions,
        confirmed,
      };
    });
}

/** Each confirmed span with its marks. */
function confirmedTexts({ text, decisions, confirmed }: Decided, isJudou = false): string[] {
  if (confirmed.length === 0) return [];
  const certain = { confidence: 1, markConfidence: 1, origin: 'person' } as const;
  const rulings = new Map(decisions.filter((each) => each.type === 'gap').map((each) => [each.offset, each]));
  const breaks = [...rulings.values()].flatMap(({ offset, mark }): Gap[] =>
    // A ruling on the writer's own mark only pins it.
    mark === null || text[offset - 1] === mark ? [] : [{ offset, mark, ...certain }],
  );
  const pairs = decisions.flatMap((each): Pair[] => {
    if (each.type !== 'pair' || each.kind === 'name' || !each.present) return [];
    const { mark, inside = Number(SENTENCE_MARKS.includes(mark ?? '')) } = rulings.get(each.to) ?? {};
    return [
      { ...each, kind: each.kind, depth: 0, holdsMark: each.kind === 'quote' && inside > 0, ...certain },
    ];
  });
  const insertions = insertionsOf(
    { breaks, pairs },
    { marks: isJudou ? 'judou' : 'modern', quotes: 'corner' },
  );
  const characterOf = (index: number): number =>
    insertions[index].offset - Number(!isOpening(insertions[index].mark));
  return confirmed.map(({ from, to }) => {
    const [first, end] = [from, to].map((offset) =>
      firstIndex(insertions.length, (index) => characterOf(index) >= offset),
    );
    const edits = insertions
      .slice(first, end)
      .map(({ offset, mark }) => ({ from: offset - from, to: offset - from, replacement: mark }));
    return applyEdits(text.slice(from, to), edits);
  });
}

/**
 * A document as another edition or as a lesson: its confirmed text and whatever has marks of its own, a paragraph a line,
 * with the notes last. It is empty if there is none.
 */
export function punctuatedText(plan: Plan, decisions: readonly Decision[] = [], isJudou = false): string {
  if (plan.language !== 'lzh') return '';
  const pieces = decidedPassages(plan, decisions)
    .sort(notesLast)
    .flatMap((passage) => {
      const { text, confirmed } = passage;
      const marked = confirmedTexts(passage, isJudou).flatMap((own, index) => [
        text.slice(confirmed[index - 1]?.to, confirmed[index].from),
        own,
      ]);
      return [...marked, text.slice(confirmed.at(-1)?.to)];
    });
  return readPunctuated(pieces.join('\n'))
    .filter(({ said, characters }) => said.some((each, index) => each >= 0 && !characters.foreign[index]))
    .map(({ characters }) => `${characters.text}\n`)
    .join('');
}

/** All of a document's Chinese in the same form, for a witness that has no marks and can still show variants. */
export function chineseText(plan: Plan): string {
  return decidedPassages(plan, [])
    .sort(notesLast)
    .filter(({ text }) => /\p{Script=Han}/u.test(text))
    .map(({ text }) => `${text.replace(/\s/g, '')}\n`)
    .join('');
}

/** The rulings outside confirmed text. To mark a name there rules out a break inside it. */
function loneRulings({ text, decisions, confirmed }: Decided): Ruling[] {
  return decisions
    .flatMap((each): Omit<Ruling, 'text'>[] => {
      if (each.type === 'gap') return [each];
      if (each.type !== 'pair' || each.kind !== 'name' || !each.present) return [];
      return Array.from({ length: each.to - each.from - 1 }, (_, index) => ({
        offset: each.from + index + 1,
        mark: null,
      }));
    })
    .filter(
      ({ offset }) =>
        overlapping(confirmed, { from: offset - 1, to: offset }).length === 0 &&
        !/[\uDC00-\uDFFF]/.test(text[offset] ?? ''),
    )
    .map(({ offset, mark }) => {
      const from = Math.max(0, offset - CONTEXT);
      return { text: text.slice(from, offset + CONTEXT), offset: offset - from, mark };
    });
}

function learntTerms(passages: readonly Decided[]): Glossary {
  const byWords = new Map<string, PairDecision[]>();
  for (const { text, decisions } of passages) {
    for (const each of decisions) {
      if (each.type !== 'pair' || each.kind === 'quote') continue;
      const words = text.slice(each.from, each.to);
      if (/^\p{Script=Han}{2,}$/u.test(words) && !byWords.get(words)?.push(each)) byWords.set(words, [each]);
    }
  }
  const read = passages
    .flatMap(({ text, confirmed }) => confirmed.map(({ from, to }) => text.slice(from, to)))
    .join('\n');
  const terms: Glossary = new Map();
  for (const [words, rulings] of byWords) {
    if (rulings.length < LEARNT_NAME.times) continue;
    const marked = rulings.filter(({ present }) => present);
    const { kind, nameKind } = marked.at(-1) ?? rulings[0];
    if (marked.length === 0 && kind === 'name') terms.set(words, 'term');
    const times = marked.filter((ruling) => ruling.kind === kind).length;
    const isDenied = rulings.some((ruling) => ruling.kind === kind && !ruling.present);
    if (
      times >= LEARNT_NAME.times &&
      !isDenied &&
      times >= LEARNT_NAME.share * (read.split(words).length - 1)
    )
      terms.set(words, kind === 'title' ? kind : (nameKind ?? 'name'));
  }
  return terms;
}

/** The decisions around `position`, with no confirmation whose marks are left out. */
function nearest(given: readonly Decision[], position: number): Decision[] {
  const decisions = given.toSorted((a, b) => startOf(a) - startOf(b));
  const here = firstIndex(decisions.length, (index) => startOf(decisions[index]) >= position);
  const first = Math.max(
    0,
    Math.min(here - NEAREST.before * NEAREST.decisions, decisions.length - NEAREST.decisions),
  );
  const next = decisions.at(first + NEAREST.decisions);
  const end = next ? startOf(next) : Infinity;
  return decisions
    .slice(first, first + NEAREST.decisions)
    .filter((each) => each.type !== 'confirmation' || each.to < end);
}

export function lessonOf(
  plan: Plan,
  decisions: readonly Decision[] = [],
  { supplied = '', position = 0, isJudou }: Study = {},
): Lesson {
  const passages = decidedPassages(plan, nearest(decisions, position));
  const confirmed = passages
    .flatMap((passage) => confirmedTexts(passage, isJudou))
    .map((text) => text.replaceAll('\n', ''));
  const rulings = passages.flatMap(loneRulings).slice(-NEAREST.rulings);
  return {
    texts: [supplied, confirmed.join('\n')],
    rulings: isJudou
      ? rulings.map((ruling) => ({ ...ruling, mark: ruling.mark === null ? null : '' }))
      : rulings,
    terms: writeGlossary(learntTerms(passages)),
  };
}
