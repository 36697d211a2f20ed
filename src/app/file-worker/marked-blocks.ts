import type { Content } from '../../desk/content/content.ts';
import { blocksToWrite } from '../../desk/shown/overlay.ts';
import type { Desk } from '../../desk/state.ts';
import type { Analysis } from '../../engine/analysis.ts';
import type { Remote } from '../../engine/hosting/connection.ts';
import type { Marked } from '../../formats/index.ts';
import { shapesLayout } from '../../formats/read/restructure.ts';
import { isApparatus } from '../../text/decision.ts';
import { useDesk } from '../session/store.ts';
import type { FileService, SentBlock, SentMarked } from './serve-files.ts';

/** A marked document whose results are still in the engine's blocks, since joining a book's would hold up the page. */
export type MarkedBlocks = Omit<Marked, 'segmentation'> & { readonly blocks: readonly SentBlock[] };

/** Copying this many to a worker takes about a frame. */
const BLOCKS_PER_MESSAGE = 16;

let parcels = 0;

export function markedBlocksOf(
  content: Content,
  analysis: Analysis,
  desk: Desk = useDesk.getState(),
): MarkedBlocks {
  const { source, language, reading } = analysis;
  return {
    source,
    language,
    reading,
    blocks: blocksToWrite(content, analysis, desk).map(({ from, segmentation }) => ({
      from,
      segmentation,
    })),
    decisions: content.decisions.filter((each) => shapesLayout(each) || isApparatus(each)),
    style: content.style,
    received: content.received,
  };
}

/** Sends the blocks a few at a time, and gives what stands for the document in the worker's next call. */
export async function sendAhead(
  files: Remote<FileService>,
  { blocks, ...marked }: MarkedBlocks,
): Promise<SentMarked> {
  const parcel = parcels++;
  for (let first = 0; first < blocks.length; first += BLOCKS_PER_MESSAGE)
    await files.hold(parcel, blocks.slice(first, first + BLOCKS_PER_MESSAGE));
  return { ...marked, parcel };
}
