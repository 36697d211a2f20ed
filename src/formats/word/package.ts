import { unzipSync, type Unzipped } from 'fflate';
import { MAX_BYTES, Refusal } from '../refusal.ts';
import { checkXml } from '../xml/check.ts';
import { attribute, forEachToken } from '../xml/tokens.ts';

/** The parts of a .docx that hold reading text, in the order in which they are shown. */
export interface WordPackage {
  readonly files: Unzipped;
  readonly stories: readonly { readonly path: string; readonly xml: string }[];
  readonly styles: string;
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

function readParts(files: Unzipped): WordPackage {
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
  for (const { xml } of stories) checkXml(xml);
  return { files, stories, styles: textOfPart(files, pathOf('styles')) ?? '' };
}

export function openPackage(bytes: Uint8Array): WordPackage {
  try {
    return readParts(unzip(bytes));
  } catch (error) {
    throw error instanceof Refusal && error.code !== 'damaged-xml' ? error : new Refusal('damaged-word');
  }
}
