import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readTokens, type Token } from '../../../src/urdu/paper/tagged-text.ts';
import type { CorpusParts } from '../../../src/urdu/paper/training.ts';
import { readCorpusText, readJsonLines } from '../../corpus-files.ts';
import type { GoldText } from './labelled-text.ts';

export interface ProseDocument {
  readonly source?: string;
  readonly paragraphs: readonly string[];
  /** Whether it comes from a publisher whose writers often run sentences together. */
  readonly isLoose?: boolean;
  /** How many times a pass reads it, on average. */
  readonly readings?: number;
}

interface ProseRecord {
  readonly source: string;
  readonly text: string;
  /** Overrules what `SOURCES` says. */
  readonly loose?: boolean;
}

/**
 * How prose is read, by the start of its `source` field. Any other is read once. A new row goes last, so that what
 * is held out stays the same, and a tagger that is trained further has still never seen it.
 */
const SOURCES: readonly (Omit<ProseDocument, 'paragraphs'> & { readonly prefix: string })[] = [
  { prefix: 'makhzan' },
  { prefix: 'news', isLoose: true, readings: 0.5 },
  { prefix: 'storybooks' },
  { prefix: 'tazkir', readings: 0.7 },
  { prefix: 'fiction', readings: 1.5 },
  { prefix: 'rekhta', readings: 1.5 },
  { prefix: 'urdupoint', readings: 1.5 },
  { prefix: 'voa' },
  { prefix: 'dailies', isLoose: true },
  { prefix: 'textbooks', readings: 0.5 },
  { prefix: '' },
];
const rowOf = ({ source }: ProseRecord): number =>
  SOURCES.findIndex(({ prefix }) => source.startsWith(prefix));

/** The text that training may see. The tagger never sees what is held out, so its beliefs there are honest. */
export interface Corpus {
  readonly prose: readonly ProseDocument[];
  readonly heldOutProse: readonly ProseDocument[];
  readonly gold: readonly GoldText[];
  readonly heldOutGold: readonly GoldText[];
  /** Passages drawn around ambiguous marks. They are held out too. */
  readonly hard: readonly GoldText[];
}

const HELD_OUT_PROSE = 25;
const HELD_OUT_GOLD = 5;

export const readPaperCorpus = (folder: string): string =>
  readCorpusText(join(folder, 'tagged-crulp.txt.br'));

/** The paper's corpus, cut at the same lines as `train-`, `dev-` and `test-crulp`. */
export function paperCorpusParts(folder: string): CorpusParts {
  const lines = readPaperCorpus(folder).split('\n');
  const part = (from: number, to?: number): Token[] => readTokens(lines.slice(from, to).join('\n'));
  return { train: part(0, 2592), dev: part(2592, 3024), test: part(3024) };
}

export const readGold = (folder: string, name: string): GoldText[] =>
  readJsonLines<GoldText>(join(folder, `${name}.jsonl`));

const paragraphsOf = (text: string): string[] => text.split(/[\r\n]+/).filter((line) => line.trim() !== '');

function holdOut<Item>(items: readonly Item[], oneIn: number): [kept: Item[], held: Item[]] {
  const isHeld = (index: number): boolean => index % oneIn === oneIn - 1;
  return [items.filter((_, index) => !isHeld(index)), items.filter((_, index) => isHeld(index))];
}

/** Reads `prose-*.jsonl.br` and `train-*.jsonl`. */
export function readCorpus(folder: string): Corpus {
  const names = readdirSync(folder).sort();
  const hard = readGold(folder, 'train-hard');
  // The hard passages were drawn from the prose.
  const openings = hard.map(({ text }) => text.slice(0, 40).replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  const holdsHardPassage = new RegExp(openings.join('|'));
  const documents = names
    .filter((name) => name.startsWith('prose-'))
    .flatMap((name) => readJsonLines<ProseRecord>(join(folder, name)))
    .sort((a, b) => rowOf(a) - rowOf(b))
    .map((record) => ({
      source: record.source,
      paragraphs: paragraphsOf(record.text).filter((paragraph) => !holdsHardPassage.test(paragraph)),
      isLoose: record.loose ?? SOURCES[rowOf(record)].isLoose,
      readings: SOURCES[rowOf(record)].readings,
    }));
  const records = names
    .filter((name) => name.startsWith('train-') && name !== 'train-hard.jsonl')
    .flatMap((name) => readJsonLines<GoldText>(join(folder, name)));
  const [prose, heldOutProse] = holdOut(documents, HELD_OUT_PROSE);
  const [gold, heldOutGold] = holdOut(records, HELD_OUT_GOLD);
  return { prose, heldOutProse, gold, heldOutGold, hard };
}

/** Reads every `.txt` file under a folder: UTF-8, a paragraph a line. */
export function readProseFolder(folder: string): Corpus {
  const paragraphs = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.toLowerCase().endsWith('.txt'))
    .sort()
    .flatMap((name) => paragraphsOf(readCorpusText(join(folder, name))));
  // Ten paragraphs stand for a document, so that even one file has something to hold out.
  const documents = Array.from({ length: Math.ceil(paragraphs.length / 10) }, (_, index) => ({
    paragraphs: paragraphs.slice(10 * index, 10 * index + 10),
  }));
  const [prose, heldOutProse] = holdOut(documents, 10);
  if (heldOutProse.length === 0) throw new Error(`${folder} needs at least 100 paragraphs in .txt files.`);
  return { prose, heldOutProse, gold: [], heldOutGold: [], hard: [] };
}
