// Where the decisions that do not simply move with their characters stand after edits.
import type { EditMap } from './change.ts';
import type { Edit } from './finding.ts';
import { pointAt, type Span } from './span.ts';

/** `edits` are to `source`. It gives nothing where the decision lapses. */
export type Follower<Place> = (place: Place, edits: EditMap, source: string) => Place | undefined;

const LINE_END = /[\r\n]/;
/** Markup is in ASCII, and no part of a sentence. */
const WORDING = /(?!\p{ASCII})[\p{L}\p{N}\p{Co}\p{So}]/u;

const endsInLetter = (text: string): boolean => /[^\p{P}\s]$/u.test(text);
const countLetters = (text: string): number => text.match(/[^\p{P}\s]/gu)?.length ?? 0;

/** A ruling on a gap outlives a corrected character or mark, but not one turned into the other. */
export const followGap: Follower<{ offset: number }> = ({ offset }, edits, source) => {
  const edit = edits.replacing(offset - 1, offset);
  const isTurned =
    edit?.to === offset && endsInLetter(source[offset - 1]) !== endsInLetter(edit.replacement.slice(-1));
  return isTurned && !edit.keepsMarks ? undefined : edits.points([{ offset }]).at(0);
};

/** A name does not take in what is typed before the mark that follows it. */
export const followName: Follower<Span> = (name, edits) => {
  const [span, [edit, shift]] = [edits.span(name), edits.reaching(name.to)];
  return span && edit?.from === name.to ? { from: span.from, to: name.to + shift } : span;
};

/** What is typed at either end of a ruled line is a part of that line. */
export const followLine: Follower<Span> = (line, edits, source) => {
  let [from, to] = [edits.start(line.from), edits.end(line.to)];
  const [first, shift] = edits.reaching(line.from);
  if (first?.from === line.from && (first.to > line.from || !WORDING.test(source.charAt(line.from - 1))))
    from = first.from + shift + first.replacement.search(/[^\r\n]*$/);
  const [last, lastShift] = edits.reaching(line.to);
  if (last?.to === line.to && (last.from < line.to || !WORDING.test(source.charAt(line.to))))
    to = last.from + lastShift + last.replacement.split(LINE_END)[0].length;
  return from < to ? { from, to } : undefined;
};

/** Whether an edit makes a sentence one that has not been read: it does more than correct a character or a mark. */
function rewrites({ from, to, replacement }: Edit, source: string): boolean {
  const [before, after] = [countLetters(source.slice(from, to)), countLetters(replacement)];
  return before !== after || after > 2;
}

/** The part of a span from its first word to its last, with the marks that close that. */
export function wordsOf(source: string, { from, to }: Span): Span {
  const text = source.slice(from, to);
  const start = from + Math.max(0, text.search(new RegExp(`[「『“‘《]|${WORDING.source}`, 'u')));
  return { from: start, to: Math.max(start, from + text.trimEnd().length) };
}

/** A sentence's span takes in the line ends and markup around it. Whole paragraphs may come and go there. */
export const followSentence: Follower<Span> = (sentence, edits, source) => {
  const words = wordsOf(source, sentence);
  const rewriting = edits.within(sentence).filter((edit) => rewrites(edit, source));
  if (rewriting.some(({ from, to }) => to > words.from && from < words.to)) return undefined;
  return edits.span({
    from: rewriting.findLast(({ to }) => to <= words.from)?.to ?? sentence.from,
    to: rewriting.find(({ from }) => from >= words.to)?.from ?? sentence.to,
  });
};

const SAME_MARKS: Readonly<Record<string, string>> = { '.': '۔', '-': '۔', '?': '؟', ',': '،', ';': '؛' };
const gistOf = (text: string): string =>
  text.replace(/[\s\p{Cf}]/gu, '').replace(/./g, (sign) => SAME_MARKS[sign] ?? sign);

/** A dismissal holds while its mark is the same one, though that be retyped, respaced or given its Urdu form. */
export const followFinding: Follower<Span> = (finding, edits, source) => {
  const isChanged = ({ from, to, replacement }: Edit): boolean =>
    from < to && /\S/.test(source.slice(from, to)) && gistOf(source.slice(from, to)) !== gistOf(replacement);
  return edits.within(finding).some(isChanged) ? undefined : edits.span(finding);
};

/** A span takes in whatever replaces its words, and closes up to a point when they are deleted. */
export function followWords({ from, to }: Span, edits: EditMap): Span {
  const [[first, firstShift], [last, lastShift]] = [edits.reaching(from + 1), edits.reaching(to)];
  const start =
    first && first.from < from ? first.from + firstShift + first.replacement.length : from + firstShift;
  const isOwn = last?.to === to && last.from >= from;
  const end =
    last && last.from < to ? last.from + lastShift + (isOwn ? last.replacement.length : 0) : edits.end(to);
  return from < to && start < end ? { from: start, to: end } : pointAt(from < to ? end : edits.end(to));
}

const URDU_LETTERS = /^(?:(?=[\p{L}\p{M}])\p{Script_Extensions=Arabic})*/u;
const lettersOpening = (text: string): number => URDU_LETTERS.exec(text)?.[0].length ?? 0;

/** A note on an Urdu word also takes in the letters that are typed onto its end. */
export function followNoted(note: Span, edits: EditMap, source: string): Span {
  const { from, to } = followWords(note, edits);
  const [edit] = edits.reaching(note.to);
  const goesOn = from < to && edit?.from === note.to && edit.to === note.to && !edit.keepsMarks;
  const isInWord = lettersOpening(source.charAt(note.to - 1)) > 0;
  return { from, to: goesOn && isInWord ? to + lettersOpening(edit.replacement) : to };
}

/** An emendation goes only with the text around it, since to delete its own words is to emend again. */
export const followEmended: Follower<Span> = (place, edits) => {
  const [edit] = edits.reaching(place.to);
  const reach = edit ? Number(edit.from < place.from) + Number(edit.to > place.to) : 0;
  const isSwallowed = edit && edit.from <= place.from && reach > Number(place.from === place.to);
  return isSwallowed ? undefined : followWords(place, edits);
};
