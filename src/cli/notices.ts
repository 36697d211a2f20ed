// What the command says of a result, on standard error.
import type { Marked, Output } from '../formats/index.ts';
import { lineFinder, listFindings, listFixes } from '../formats/write/findings.ts';
import { isDisputed } from '../text/references.ts';
import { tell } from './streams.ts';

function otherLanguageNotice(label: string, { source, passedOver }: Marked): string {
  if (!passedOver) return '';
  const { language, paragraphs, offset } = passedOver;
  const [name, done] = language === 'ur' ? ['Urdu', 'checked'] : ['Chinese', 'marked'];
  const what = `${paragraphs} ${name} ${paragraphs === 1 ? 'paragraph was' : 'paragraphs were'} not ${done}`;
  const { line } = lineFinder(source)(offset);
  return `caesura: ${label}: ${what}, from line ${line}. Run it again on the result with --language ${language}.\n`;
}

function collationNotice(label: string, { collation, segmentation }: Marked): string {
  if (!collation?.characters) return '';
  const { breaks, declined, variants = [] } = segmentation;
  const share = Math.floor((100 * collation.matched) / collation.characters);
  if (collation.matched === 0) return `caesura: ${label}: none of it is in the other edition.\n`;
  const disputes = [...breaks, ...declined].filter(isDisputed).length;
  return `caesura: ${label}: ${share}% is in the other edition; variants: ${variants.length}; places that the model disputes: ${disputes}.\n`;
}

/** JSON holds the findings itself. */
export async function tellFindings(label: string, marked: Marked, format: Output | undefined): Promise<void> {
  if (format !== 'json')
    await tell(listFixes(label, marked) + listFindings(label, marked) + collationNotice(label, marked));
  await tell(otherLanguageNotice(label, marked));
}
