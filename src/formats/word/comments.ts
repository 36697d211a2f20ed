import { strFromU8, strToU8, type Unzipped } from 'fflate';
import { isOfType } from '../../text/decision.ts';
import { reasonIdOf, REASONS } from '../../text/reasons.ts';
import type { Span } from '../../text/span.ts';
import type { Marked } from '../marked.ts';
import { countsOf, unresolved } from '../write/findings.ts';
import { SCRIPTS } from '../script.ts';
import type { Change } from './changes.ts';
import { textElements } from './markup.ts';
import { DECLARATION, newParagraph, SCHEMAS } from './new-document.ts';
import type { WordPackage } from './package.ts';
import { AUTHORS, type Revisions } from './revisions.ts';

/** What is said to the writer about some words: by the editor, or about a finding that is left. */
export interface Comment extends Span {
  readonly id: number;
  readonly author: Change['author'];
  readonly paragraphs: readonly string[];
}

/** No word is longer. */
const REACH = 40;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';

/** A mark alone is too small to find on the page, so a comment takes in the word on either side. */
function wordsAround(source: string, { from, to }: Span): Span {
  const [before] = /(?:[\p{L}\p{M}\p{Nd}]+[ ۔؟!]?)?$/u.exec(
    source.slice(Math.max(0, from - REACH), from),
  ) ?? [''];
  const [after] = /^(?: ?[\p{L}\p{M}\p{Nd}]+)?/u.exec(source.slice(to, to + REACH)) ?? [''];
  return { from: from - before.length, to: to + after.length };
}

/** A comment for each Urdu finding that was neither fixed nor dismissed, unless they are not wanted. */
export function commentsOn(marked: Marked, revisions: Revisions): Comment[] {
  const { source, language, reasons = REASONS } = marked;
  return (SCRIPTS[language].addsMarks || marked.omitsFindings ? [] : unresolved(marked)).map((finding) => {
    const { from, to } = wordsAround(source, finding);
    const reason = reasons[reasonIdOf(finding)]
      .replace('{written}', () => source.slice(finding.from, finding.to).trim())
      .replace('{fix}', () => finding.replacement.trim());
    const doubt = finding.confidence < 0.995 ? ` (${Math.round(100 * finding.confidence)}%)` : '';
    const suggestion = source.slice(from, finding.from) + finding.replacement + source.slice(finding.to, to);
    return {
      id: revisions.newId(),
      from,
      to,
      author: 'model',
      paragraphs: [
        `${reason}${doubt}${countsOf(finding.spellings)} — ${reasons['reason.suggestion']}`,
        suggestion,
      ],
    };
  });
}

/** The editor's own comments. A scholar's notes on a Chinese text belong to the edition, and not to the source's file. */
export function ownComments({ source, language, decisions = [] }: Marked, revisions: Revisions): Comment[] {
  return (SCRIPTS[language].addsMarks ? [] : decisions.filter(isOfType('note'))).map((note) => {
    const words = source.slice(note.from, note.to);
    const from = note.from + words.search(/\S/);
    return {
      ...(/[\p{L}\p{N}]/u.test(words) ? { from, to: from + words.trim().length } : wordsAround(source, note)),
      id: revisions.newId(),
      author: 'person',
      paragraphs: note.text.trim().split(/\r\n?|\n/),
    };
  });
}

/** The two ends of a comment's range, as changes to be placed among the others. */
export function anchorsOf({ id, from, to }: Comment): Change[] {
  const at = (offset: number, anchor: Change['anchor']): Change => ({
    from: offset,
    to: offset,
    replacement: '',
    author: 'model',
    isMark: true,
    anchor,
  });
  return [
    at(from, (w) => `<${w}commentRangeStart ${w}id="${id}"/>`),
    at(
      to,
      (w) => `<${w}commentRangeEnd ${w}id="${id}"/><${w}r><${w}commentReference ${w}id="${id}"/></${w}r>`,
    ),
  ];
}

function paragraphOf(text: string): string {
  const line = text.replace(/\s/g, ' ');
  if (!/^\P{L}*[A-Za-z\p{sc=Han}]/u.test(line)) return newParagraph(line, 'ur');
  return `<w:p><w:r>${textElements(line, 'w:')}</w:r></w:p>`;
}

/** A part with more children at the end of its root element, which may have been empty. */
function appended(xml: string, children: string): Uint8Array<ArrayBuffer> {
  const opened = xml.replace(/<([\w:]+)([^<>]*)\/>\s*$/, '<$1$2></$1>');
  const end = opened.lastIndexOf('</');
  return strToU8(opened.slice(0, end) + children + opened.slice(end));
}

/** The parts that change or are new once a file has these comments, beside any of its own. */
export function commentParts(word: WordPackage, comments: readonly Comment[], { date }: Revisions): Unzipped {
  if (comments.length === 0) return {};
  const { files, stories } = word;
  const [{ path: main, xml }] = stories;
  const textOf = (path: string, empty: string): string =>
    path in files ? strFromU8(files[path]) : DECLARATION + empty;
  // Strict Open XML has other namespaces, and a part may have any prefix, so each comment declares its own.
  const isStrict = xml.includes('//purl.oclc.org/ooxml/wordprocessingml/main');
  const base = (kind: string): string =>
    isStrict ? `http://purl.oclc.org/ooxml/${kind}` : `${SCHEMAS}/${kind}/2006`;
  const namespace = `xmlns:w="${base('wordprocessingml')}/main"`;
  const elements = comments.map(
    ({ id, author, paragraphs }) =>
      `<w:comment ${namespace} w:id="${id}" w:author="${AUTHORS[author]}" w:date="${date}">${paragraphs.map(paragraphOf).join('')}</w:comment>`,
  );

  const [, folder, name] = /^(.*\/|)(.*)$/.exec(main) ?? [];
  const path = word.commentsPath ?? `${folder}comments.xml`;
  const parts: Unzipped = { [path]: appended(textOf(path, `<w:comments ${namespace}/>`), elements.join('')) };
  const types = textOf('[Content_Types].xml', `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`);
  if (!types.includes(CONTENT_TYPE))
    parts['[Content_Types].xml'] = appended(
      types,
      `<Override PartName="/${path}" ContentType="${CONTENT_TYPE}"/>`,
    );
  if (word.commentsPath) return parts;
  const relationships = `${folder}_rels/${name}.rels`;
  parts[relationships] = appended(
    textOf(relationships, `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"/>`),
    `<Relationship Id="rIdCaesuraComments" Type="${base('officeDocument')}/relationships/comments" Target="comments.xml"/>`,
  );
  return parts;
}
