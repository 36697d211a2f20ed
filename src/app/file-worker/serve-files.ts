import { segmentationOf, type Block } from '../../engine/analysis.ts';
import { detectLanguage } from '../../engine/detect-language.ts';
import { serve } from '../../engine/hosting/connection.ts';
import { passedOver } from '../../engine/passed-over.ts';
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
import { parseGlossary, writeGlossary } from '../../text/glossary.ts';

/** A marked document whose results are still in the engine's blocks, since joining a book's would hold up the page. */
export type MarkedBlocks = Omit<Marked, 'segmentation'> & { readonly blocks: readonly Block[] };

function joined({ blocks, ...marked }: MarkedBlocks): Marked {
  return { ...marked, segmentation: segmentationOf(blocks) };
}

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

const service = {
  open: (file: File, options: OpenOptions) =>
    outcomeOf(async () => {
      checkSize(file.size);
      const opened = await openFile(file.name, new Uint8Array(await file.arrayBuffer()), options);
      const text = sampleText(opened.source, { format: opened.format }).slice(0, PREVIEW_LENGTH);
      return { opened, preview: { text, language: detectLanguage(text) } };
    }),
  write: (output: Output, marked: Marked | MarkedBlocks, file: SourceFile) =>
    outcomeOf(() => exportFile(output, 'blocks' in marked ? joined(marked) : marked, file)),
  glossary: (list: string) => outcomeOf(async () => writeGlossary(parseGlossary(list))),
  passedOver: (text: Parameters<typeof passedOver>[0]) => outcomeOf(async () => passedOver(text)),
};

export type FileService = typeof service;

serve(() => service);
