import { markSource } from '../api/mark.ts';
import type { Engine } from '../engine/node/engine.ts';
import {
  exportFile,
  isWordOutput,
  sameKindAs,
  stemOf,
  writeText,
  type Marked,
  type SourceFile,
} from '../formats/index.ts';
import { lineFinder, listFindings, listFixes } from '../formats/write/findings.ts';
import { isDisputed } from '../text/references.ts';
import { forEachFile } from './each-file.ts';
import { readShippedFont } from '../engine/node/font-files.ts';
import { findInputs } from './inputs.ts';
import type { Options } from './options.ts';
import { OutputFolder } from './output-folder.ts';
import { print, tell } from './streams.ts';

async function printResult(
  marked: Marked,
  file: SourceFile,
  { format = 'text' }: Options,
  isOnly: boolean,
): Promise<void> {
  if (isWordOutput(format) || format === 'html')
    return print((await exportFile(format, marked, file, readShippedFont)).bytes);
  const text = writeText(format, { ...marked, title: stemOf(file) });
  // A lone text is printed exactly, even without a last line end, unless a prompt would follow it.
  const needsLineEnd = (!isOnly || process.stdout.isTTY) && !/[\r\n]$/.test(text.slice(-1));
  return print(needsLineEnd ? `${text}\n` : text);
}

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

export async function segmentFiles(
  paths: readonly string[],
  engine: Engine,
  options: Options,
): Promise<void> {
  const { out, format, referenceFiles = [] } = options;
  const inputs = findInputs(paths, out);
  if (format && isWordOutput(format) && out === undefined && (inputs.length > 1 || process.stdout.isTTY)) {
    throw new Error('a Word file needs --out, or standard output sent to a file.');
  }
  if (options.clean && format === 'docx-tracked')
    throw new Error('the edition is a new file, with no changes to track: use --format docx.');
  const folder = out === undefined ? undefined : new OutputFolder(out, [...inputs, ...referenceFiles]);
  await forEachFile(inputs, options, {
    work: ({ source }, own) => markSource(engine, source, own),
    async finish(input, marked, { file }) {
      if (folder) {
        const { name, bytes } = await exportFile(format ?? sameKindAs(file), marked, file, readShippedFont);
        folder.write(input, name, bytes);
      } else {
        await printResult(marked, file, options, inputs.length === 1);
      }
      if (format !== 'json')
        await tell(
          listFixes(input.label, marked) +
            listFindings(input.label, marked) +
            collationNotice(input.label, marked),
        );
      await tell(otherLanguageNotice(input.label, marked));
    },
  });
}
