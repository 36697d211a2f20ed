import type { IndexEntry } from '../index/gather.ts';
import type { BlockAt, BookEdition } from './book.ts';

/** Where there are no pages: the parts that mention an entry, by name, each with the blocks that do. */
export function citationsOf(
  { parts }: BookEdition,
  { mentions }: IndexEntry,
): { readonly part: string; readonly blocks: readonly BlockAt[] }[] {
  const cited: { part: string; blocks: BlockAt[] }[] = [];
  mentions.forEach((mention, index) => {
    const previous: BlockAt | undefined = mentions[index - 1];
    if (previous?.part !== mention.part) cited.push({ part: parts[mention.part].title, blocks: [mention] });
    else if (previous.block !== mention.block) cited[cited.length - 1].blocks.push(mention);
  });
  return cited;
}
