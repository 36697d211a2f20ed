// What a file says that it is, for listing it by: 華陽國志 卷一 and not KR2i0003_001.txt.
import type { Format } from '../layout.ts';
import { chineseNumber } from '../numerals.ts';
import { unescapeXml } from '../xml/entities.ts';
import { namesJuan } from './lines/heading-words.ts';

const HEADER_LENGTH = 20_000;
const LONGEST_TITLE = 80;

/** Juan 0 holds the prefaces. */
const juanLabel = (juan: string): string =>
  /^\d+$/.test(juan) ? `卷${Number(juan) === 0 ? '首' : chineseNumber(Number(juan))}` : juan;

function teiTitle(header: string): string | undefined {
  const statement = /<(?:\w+:)?titleStmt\b[^]*?<\/(?:\w+:)?titleStmt>/.exec(header)?.[0] ?? '';
  const titles = [...statement.matchAll(/<(?:\w+:)?title\b([^<>]*)>([^]*?)<\/(?:\w+:)?title>/g)];
  // The first may be that of the series, and CBETA puts the series and a number before the work's own.
  const own = titles.find(([, attributes]) => /\blevel=["']m["']/.test(attributes)) ?? titles.at(0);
  return (
    own && unescapeXml(own[2].replace(/<[^<>]*>/g, '')).replace(/^[^]*\bNo\. *\w+\s+(?=\p{Script=Han})/u, '')
  );
}

interface Statement {
  readonly title: (header: string) => string | undefined;
  /** Finds each juan's number or name. */
  readonly juan: RegExp;
}

const STATEMENTS: Partial<Record<Format, Statement>> = {
  kanripo: {
    title: (header) => /^#\+TITLE: *(\S.*)/m.exec(header)?.[1],
    juan: /^#\+PROPERTY: +JUAN +(\S.*)/gm,
  },
  cbeta: {
    title: (header) => /^\w+_p\w{7}J[^\p{Script=Han}\n]{2}(\p{Script=Han}+)\s*$/mu.exec(header)?.[1],
    juan: /<mj +(\d+)/g,
  },
  tei: { title: teiTitle, juan: /<milestone(?=[^<>]*\sunit=["']juan["'])[^<>]*\sn=["'](\d+)/g },
};

/** The work's title, and the juan if the file holds only one. */
export function statementOf(source: string, format: Format): { title: string; juan?: string } | undefined {
  const statement = STATEMENTS[format];
  const title = statement?.title(source.slice(0, HEADER_LENGTH))?.replace(/\s+/g, ' ').trim();
  if (!statement || !title) return undefined;
  const juans = new Set(Array.from(source.matchAll(statement.juan), ([, juan]) => juanLabel(juan.trim())));
  return { title, juan: juans.size === 1 ? [...juans][0] : undefined };
}

/** Both as one name. */
export function statedTitle(source: string, format: Format): string | undefined {
  const stated = statementOf(source, format);
  if (!stated) return undefined;
  const { title, juan } = stated;
  return [...(juan && !namesJuan(title) ? `${title} ${juan}` : title)].slice(0, LONGEST_TITLE).join('');
}
