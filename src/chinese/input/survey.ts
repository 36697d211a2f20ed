// What only the whole of a Chinese text can tell: above all, whether it is an edition that has its marks already.
import { isLabel } from '../../formats/read/lines/heading-words.ts';
import { isCaption } from '../../formats/read/lines/notes.ts';
import { startsParagraph, textOf, type Passage, type PlainText } from '../../text/passage.ts';
import { hasDharani, isGloss } from '../../text/reading-aids.ts';
import type { Surroundings, Survey, SurveyedText } from '../../text/survey.ts';

const MARKS = /[，。、；：？！｡,;?!]/g;
const CLOSED = /[。：？！｡.?!…][\p{Pe}\p{Pf}"]*$/u;
/** Finished text has a mark to every five characters or so, and seldom fewer than one to this many. */
const WIDEST_SPACING = 14;
/** In a finished edition, a bare note or line this short is bare by design: a gloss, a name or a title. */
const LONGEST_LABEL = 12;

/** A book most of whose prose is in stretches this long has not been parted into paragraphs. */
const UNPARTED = 400;

/** It opens with oṃ or closes with svāhā. */
const WORDED_AS_DHARANI = /^唵|[莎娑薩][婆嚩縛]?[訶呵賀]$/;

/** Small type that is part of a title: 二首, 并序, 義解一. */
const TITLE_NOTE =
  /^[^也矣曰云]{0,8}(?:[一二三四五六七八九十百][首章篇則则韻韵條条人]?|[并並幷][序引]|[上中下附])$/u;

const countMarks = (text: string): number => text.match(MARKS)?.length ?? 0;
const looksFinished = (text: string): boolean =>
  CLOSED.test(text.slice(-8)) && text.length <= (WIDEST_SPACING + 1) * countMarks(text);

/** Whether the main text is nearly all punctuated. A translation says nothing of the text that it goes with. */
function isEdition(mainTexts: readonly string[]): boolean {
  let [all, finished, marks] = [0, 0, 0];
  for (const text of mainTexts) {
    if (text.split('的').length - 1 > text.length / 50) continue;
    all += text.length;
    if (!looksFinished(text)) continue;
    finished += text.length;
    marks += countMarks(text);
  }
  return finished >= 0.8 * all && marks >= 6;
}

function lacksParagraphs(mainTexts: readonly string[]): boolean {
  const balance = (sum: number, { length }: string): number => sum + (length >= UNPARTED ? length : -length);
  return mainTexts.reduce(balance, 0) > 0;
}

/** The indices of the passages that are worded as a dhāraṇī, or have a gloss to every few syllables. */
function findDharanis(passages: readonly Passage[], texts: readonly string[]): Set<number> {
  const dharanis = new Set<number>();
  let [host, glosses] = [0, 0];
  texts.forEach((text, index) => {
    const isNote = passages[index].role === 'note';
    if (!isNote) [host, glosses] = [index, 0];
    const asides = isNote ? [text] : (text.match(/(?<=[(（])[^()（）]{1,24}(?=[)）])/g) ?? []);
    glosses += asides.filter((aside) => isGloss(aside, false)).length;
    const isWordedSo = !isNote && WORDED_AS_DHARANI.test(text);
    if (isWordedSo || glosses >= Math.max(2, texts[host].length / 15)) dharanis.add(host);
  });
  return dharanis;
}

/** For each passage, what its surroundings say of whether it wants marks. */
function restraintsOf({ source, passages }: PlainText): Surroundings[] {
  const texts = passages.map(({ pieces }) => textOf(source, pieces));
  const amidDharani = hasDharani(source);
  // Editors leave a dhāraṇī bare, with its numbers for marks.
  const dharanis = findDharanis(passages, texts);
  const mainTexts = texts.filter(
    (_, index) => ['prose', 'verse'].includes(passages[index].role) && !dharanis.has(index),
  );
  const inEdition = mainTexts.length + dharanis.size > 1 && isEdition(mainTexts);
  const isUnparted = !inEdition && lacksParagraphs(mainTexts);
  let hostIsFinished = false;
  let hostIsHeading = false;
  return passages.map((passage, index) => {
    const text = texts[index];
    if (passage.role !== 'note') {
      hostIsHeading = passage.role === 'heading' && !passage.isEntry;
      hostIsFinished = passage.role === 'heading' ? inEdition : looksFinished(text);
      const isLeftAlone =
        inEdition && passage.role === 'prose' && (isLabel(text, LONGEST_LABEL) || dharanis.has(index));
      return {
        isAmidFinished: inEdition || undefined,
        isLeftAlone: isLeftAlone || undefined,
        wantsParagraphs: (isUnparted && passage.role === 'prose' && text.length >= UNPARTED) || undefined,
      };
    }
    const isBare = countMarks(text) === 0;
    const isLeftAlone =
      isGloss(text, amidDharani) ||
      isCaption(source, passage.pieces[0], text) ||
      (hostIsHeading && !startsParagraph(passage) && TITLE_NOTE.test(text)) ||
      (hostIsFinished && isBare && text.length <= LONGEST_LABEL);
    return { isAmidFinished: hostIsFinished || undefined, isLeftAlone: isLeftAlone || undefined };
  });
}

/** The passages whose last word does not end a sentence: 詩曰 before a poem, or any word before a lost page. */
function openEndsOf({ source, passages }: SurveyedText): Map<Passage, Surroundings> {
  const ends = new Map<Passage, Surroundings>();
  const main = passages.filter(({ role }) => role !== 'note');
  main.slice(1).forEach((next, index) => {
    const passage = main[index];
    // 云 and 言 may end a sentence too, so before prose only 曰 is sure.
    const introducing = next.role === 'verse' ? /[曰云言]$/ : next.role === 'prose' ? /曰$/ : undefined;
    if (next.pieces[0].lacuna?.unit === 'page') ends.set(passage, { isCutShort: true });
    else if (passage.role === 'prose' && introducing?.test(textOf(source, passage.pieces.slice(-1))))
      ends.set(passage, { introducesVerse: true });
  });
  return ends;
}

/** A person's ruling on what a passage is outranks what was concluded from its looks. */
export const surveyChinese: Survey = (parts, whole) => {
  const [restraints, openEnds] = [restraintsOf(whole.plain), openEndsOf(whole)];
  return parts.map((part) => {
    const { passage } = part;
    const { isAmidFinished, isLeftAlone, wantsParagraphs } = restraints[passage.plainIndex];
    return {
      ...part,
      isAmidFinished,
      isLeftAlone: passage.isLeftAlone ?? (passage.ruledAs ? undefined : isLeftAlone),
      wantsParagraphs: (passage.ruledAs ?? 'prose') === 'prose' ? wantsParagraphs : undefined,
      ...(part.endsPassage && openEnds.get(passage)),
    };
  });
};
