import { applyEdits, type Edit } from '../../text/finding.ts';
import type { Insertion } from '../../text/insertion.ts';
import { BODY } from '../read/containers/tei.ts';
import type { Marked } from '../marked.ts';
import { escapeXml } from '../xml/entities.ts';
import { CDATA, forEachToken, localName } from '../xml/tokens.ts';
import { addedMarks, fixed, insertionEdit } from './edits.ts';

/** Elements that may hold text, but no `<pc>`. A mark that falls in one is written bare. */
const HOLDS_NO_PC = new Set(['m', 'c', 'pc', 'ident', 'code', 'idno', 'ex', 'am']);

const AGENTS = {
  caesura: { task: 'Automatic punctuation', name: 'Caesura' },
  editor: { task: 'Punctuation, decided in Caesura', name: 'Editor' },
};
export type Agent = keyof typeof AGENTS;

export const agentOf = ({ origin }: Pick<Insertion, 'origin'>): Agent =>
  origin === 'person' ? 'editor' : 'caesura';

/** The edit that puts `statements` at the end of the header's title statement, making one if there is none. */
export function declaration(source: string, prefix: string, statements: string): Edit | undefined {
  const header = new RegExp(`<${prefix}teiHeader\\b[^<>]*>`).exec(source);
  if (!header) return undefined;
  const start = header.index + header[0].length;
  const end = source.indexOf(`</${prefix}titleStmt>`, start);
  if (end >= 0) return { from: end, to: end, replacement: statements };
  const titles = `<${prefix}titleStmt><${prefix}title/>${statements}</${prefix}titleStmt>`;
  const description = `<${prefix}fileDesc>${titles}</${prefix}fileDesc>`;
  if (header[0].endsWith('/>'))
    return { from: start - 2, to: start, replacement: `>${description}</${prefix}teiHeader>` };
  const existing = new RegExp(`^\\s*<${prefix}fileDesc>`).exec(source.slice(start))?.[0].length;
  const at = start + (existing ?? 0);
  return { from: at, to: at, replacement: existing ? titles : description };
}

/** An agent's `xml:id`, and the statement that declares it, unless an earlier run has left one. */
export function declare(source: string, prefix: string, agent: Agent): { id: string; statement: string } {
  const { task, name } = AGENTS[agent];
  for (let number = 1; ; number++) {
    const id = number === 1 ? agent : `${agent}${number}`;
    const start = `<${prefix}respStmt xml:id="${id}"><${prefix}resp>${task}</${prefix}resp>`;
    if (source.includes(start)) return { id, statement: '' };
    if (new RegExp(`xml:id\\s*=\\s*["']${id}["']`).test(source)) continue;
    return { id, statement: `${start}<${prefix}name>${name}</${prefix}name></${prefix}respStmt>` };
  }
}

/** A TEI source with each added mark as `<pc>`, saying who added it and how surely. */
export function markedTei(unfixed: Marked): string {
  const marked = fixed(unfixed);
  const { source } = marked;
  const prefix = BODY.exec(source)?.[1] ?? '';
  const insertions = addedMarks(marked);
  const agents = new Map(
    Array.from(new Set(insertions.map(agentOf)), (agent) => [agent, declare(source, prefix, agent)]),
  );
  const statements = Array.from(agents.values(), ({ statement }) => statement).join('');
  const header = insertions.length > 0 ? declaration(source, prefix, statements) : undefined;

  function element(insertion: Insertion): string {
    const { mark, origin, confidence } = insertion;
    // A fragment has no header for `resp` to point at.
    const resp = header ? ` resp="#${agents.get(agentOf(insertion))?.id}"` : '';
    const cert = origin === 'person' ? '1' : confidence.toFixed(2);
    return `<${prefix}pc${resp} cert="${cert}">${escapeXml(mark)}</${prefix}pc>`;
  }

  const edits: Edit[] = [];
  const open: string[] = [];
  function writeBefore(end: number, cdataFrom = Infinity): void {
    while (edits.length < insertions.length && insertions[edits.length].offset < end) {
      const insertion = insertions[edits.length];
      const xml = HOLDS_NO_PC.has(open.at(-1) ?? '') ? escapeXml(insertion.mark) : element(insertion);
      edits.push(insertionEdit(insertion, insertion.offset > cdataFrom ? CDATA[1] + xml + CDATA[0] : xml));
    }
  }
  forEachToken(source, ({ type, name, from, to }) => {
    writeBefore(to, type === 'cdata' ? from : undefined);
    if (type === 'open') open.push(localName(name));
    else if (type === 'close') open.pop();
  });
  writeBefore(Infinity);
  return applyEdits(source, header ? [header, ...edits].sort((a, b) => a.from - b.from) : edits);
}
