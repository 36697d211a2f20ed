import type { CollatedJuan } from '../../chinese/collation/variants/apparatus.ts';
import type { Copy } from '../../chinese/collation/variants/types.ts';
import type { FormPair, Witness } from '../../desk/content/witness.ts';
import { segmentationOf, type Block } from '../../engine/analysis.ts';
import { detectLanguage } from '../../engine/detect-language.ts';
import { serve } from '../../engine/hosting/connection.ts';
import { passedOver } from '../../engine/passed-over.ts';
import { bookEdition } from '../../formats/edition/book/book.ts';
import { type Part, partOf } from '../../formats/edition/book/parts.ts';
import type { EditionFormat, Typesetting } from '../../formats/edition/typesetting.ts';
import {
  checkSize,
  exportFile,
  openFile,
  Refusal,
  sampleText,
  type Marked,
  type OpenOptions,
  type Output,
  type SourceFile,
} from '../../formats/index.ts';
import { FONT_FOLDER, type FontReader } from '../../formats/glyphs/rare-font.ts';
import { exportBook } from '../../formats/write/export-book.ts';
import { sentencesOf } from '../../formats/write/sentences.ts';
import type { BookDetails } from '../../text/book.ts';
import { parseGlossary, writeGlossary } from '../../text/glossary.ts';

export type SentBlock = Pick<Block, 'from' | 'segmentation'>;

/** A marked document whose results were sent ahead, with `hold`. */
export type SentMarked = Omit<Marked, 'segmentation'> & { readonly parcel: number };

export type SentJuan = SentMarked & { readonly name: string };

const parcels = new Map<number, SentBlock[]>();

function joined({ parcel, ...marked }: SentMarked): Marked {
  const blocks = parcels.get(parcel) ?? [];
  parcels.delete(parcel);
  return { ...marked, segmentation: segmentationOf(blocks) };
}

const partsOf = (juan: readonly SentJuan[]): Part[] =>
  juan.map(({ name, ...marked }) => partOf(joined(marked), name));

/** A thrown `Refusal` would lose its code on the way to the page. */
export type Outcome<Value> =
  { readonly value: Value } | { readonly refusal: Pick<Refusal, 'code' | 'detail'> };

const PREVIEW_LENGTH = 120;

async function outcomeOf<Value>(work: () => Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: { code: error.code, detail: error.detail } };
    throw error;
  }
}

/** A built worker lies one folder below the site's root. */
const fetchFont: FontReader = async (name) => {
  const response = await fetch(`${import.meta.env.DEV ? '/' : '../'}${FONT_FOLDER}${name}`);
  if (!response.ok) throw new Error(`${name} is missing.`);
  return new Uint8Array(await response.arrayBuffer());
};

const collation = () => import('../../chinese/collation/variants/index.ts');

const service = {
  open: (file: File, options: OpenOptions) =>
    outcomeOf(async () => {
      checkSize(file.size);
      const opened = await openFile(file.name, new Uint8Array(await file.arrayBuffer()), options);
      const text = sampleText(opened.source, { format: opened.format }).slice(0, PREVIEW_LENGTH);
      return { opened, preview: { text, language: detectLanguage(text) } };
    }),
  hold: (parcel: number, blocks: readonly SentBlock[]) =>
    void parcels.set(parcel, [...(parcels.get(parcel) ?? []), ...blocks]),
  write: (output: Output, marked: Marked | SentMarked, file: SourceFile) =>
    outcomeOf(() => exportFile(output, 'parcel' in marked ? joined(marked) : marked, file, fetchFont)),
  writeBook: (
    format: EditionFormat,
    book: BookDetails,
    juan: readonly SentJuan[],
    choices: Partial<Typesetting>,
  ) => outcomeOf(() => exportBook(format, book, partsOf(juan), choices, fetchFont)),
  setBook: (book: BookDetails, juan: readonly SentJuan[], choices: Partial<Typesetting>) =>
    outcomeOf(() => bookEdition(book, partsOf(juan), choices)),
  collate: (base: Copy, witnesses: readonly Witness[], forms: readonly FormPair[]) =>
    outcomeOf(async () => {
      const { collateCopies } = await collation();
      return witnesses.map(({ siglum, copies }) => ({
        siglum,
        variants: collateCopies([base], copies, { forms })[0],
      }));
    }),
  shareOut: (base: readonly Copy[], witness: readonly Copy[]) =>
    outcomeOf(async () => {
      const { coverage, shareOut } = await collation();
      return { shares: shareOut(base, witness), covered: coverage(base, witness) };
    }),
  apparatus: (juan: readonly CollatedJuan[]) => outcomeOf(async () => (await collation()).apparatusCsv(juan)),
  sentences: (marked: SentMarked) => outcomeOf(async () => sentencesOf(joined(marked))),
  glossary: (list: string) => outcomeOf(async () => writeGlossary(parseGlossary(list))),
  passedOver: (text: Parameters<typeof passedOver>[0]) => outcomeOf(async () => passedOver(text)),
};

export type FileService = typeof service;

serve(() => service);
