import { unzipSync, type Unzipped } from 'fflate';
import { MAX_BYTES, MAX_CHARACTERS, Refusal } from '../refusal.ts';
import { checkXml } from '../xml/check.ts';
import { attribute, forEachToken } from '../xml/tokens.ts';

/** The parts of a .docx that hold reading text, in the order in which they are shown. */
export interface WordPackage {
  readonly files: Unzipped;
  readonly stories: readonly { readonly path: string; readonly xml: string }[];
  readonly styles: string;
  /** The path of the part that holds comments, if the main part refers to one. */
  readonly commentsPath?: string;
}

function unzip(bytes: Uint8Array): Unzipped {
  // The sizes are added up from the zip's directory before anything is unpacked.
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      if ((total += originalSize) > MAX_BYTES) throw new Refusal('unpacks-too-large');
      return false;
    },
  });
  return unzipSync(bytes);
}

/** The paths of the parts that the part at `folder` + `name` refers to, by the last word of each one's type. */
function related(files: Unzipped, folder: string, name: string): Map<string, string> {
  const xml = textOfPart(files, `${folder}_rels/${name}.rels`) ?? '';
  checkCounts([xml]);
  const paths = new Map<string, string>();
  forEachToken(xml, (token) => {
    const [type, target] = ['Type', 'Target'].map((key) => attribute(xml, token, key));
    if (type && target)
      paths.set(type.replace(/.*\//, ''), target.startsWith('/') ? target.slice(1) : folder + target);
  });
  return paths;
}

function textOfPart(files: Unzipped, path: string): string | undefined {
  return path in files ? new TextDecoder('utf-8', { fatal: true }).decode(files[path]) : undefined;
}

/** Each of these takes far more memory and time than its bytes, so they are counted before anything is parsed. */
const MOST = { paragraphs: 200_000, runs: 500_000, elements: 4_000_000 };

/** At least as many code units as are spent on surrogate pairs and references, beyond one a character. */
function surplusOf(parts: readonly string[]): number {
  let surplus = 0;
  for (const xml of parts) {
    const pattern = /[\uDC00-\uDFFF]|&[^;<]{1,8}/g;
    for (let match = pattern.exec(xml); match !== null; match = pattern.exec(xml)) surplus += match[0].length;
  }
  return surplus;
}

function checkCounts(parts: readonly string[]): void {
  const counts = { paragraphs: 0, runs: 0, elements: 0, characters: 0 };
  for (const xml of parts) {
    const pattern = /<(?!\/)(?:(?:\w+:)?(p|r|t|tab|br|cr|sym)[\s/>])?/g;
    for (let match = pattern.exec(xml); match !== null; match = pattern.exec(xml)) {
      const name = match.at(1);
      if (name === 'p') counts.paragraphs++;
      else if (name) counts.runs += 0.5; // a run, or what it holds
      if (name === 't')
        counts.characters += xml.indexOf('<', pattern.lastIndex) - xml.indexOf('>', match.index) - 1;
      if (++counts.elements > MOST.elements || counts.paragraphs > MOST.paragraphs || counts.runs > MOST.runs)
        throw new Refusal('too-many-paragraphs');
    }
  }
  if (counts.characters > MAX_CHARACTERS && counts.characters - surplusOf(parts) > MAX_CHARACTERS)
    throw new Refusal('too-long');
}

function readParts(files: Unzipped, isNew: boolean): WordPackage {
  const main = related(files, '', '').get('officeDocument') ?? 'word/document.xml';
  const body = textOfPart(files, main);
  if (!body?.includes('wordprocessingml')) {
    const isWord = Object.keys(files).some((path) => path.startsWith('word/'));
    throw new Refusal(isWord ? 'damaged-word' : 'archive');
  }
  const folder = main.slice(0, main.lastIndexOf('/') + 1);
  const parts = related(files, folder, main.slice(folder.length));
  const pathOf = (type: string): string => parts.get(type) ?? `${folder}${type}.xml`;
  const stories = [{ path: main, xml: body }];
  for (const path of ['footnotes', 'endnotes'].map(pathOf)) {
    const xml = textOfPart(files, path);
    if (xml !== undefined) stories.push({ path, xml });
  }
  const styles = textOfPart(files, pathOf('styles')) ?? '';
  if (isNew) {
    checkCounts([styles, ...stories.map(({ xml }) => xml)]);
    for (const { xml } of stories) checkXml(xml);
  }
  return { files, stories, styles, commentsPath: parts.get('comments') };
}

/** Only a file that `isNew` is checked: one that was once opened can always be written again. */
export function openPackage(bytes: Uint8Array, { isNew = false } = {}): WordPackage {
  try {
    return readParts(unzip(bytes), isNew);
  } catch (error) {
    throw error instanceof Refusal && error.code !== 'damaged-xml' ? error : new Refusal('damaged-word');
  }
}
