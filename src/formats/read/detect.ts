import { isCbeta } from './cbeta.ts';
import { FRONT_MATTER } from './containers/markdown-tree.ts';
import { isKanripo } from './kanripo.ts';
import type { Format } from '../layout.ts';
import { isTagged } from './tagged.ts';
import { forEachToken, localName } from '../xml/tokens.ts';

/** Every format shows itself this early. */
export const TELLING_LENGTH = 4000;

const MARKDOWN_NAME = /\.(?:md|markdown|mdown|mkd|mdx|qmd|rmd)$/i;
const WIKITEXT_NAME = /\.(?:wiki|wikitext|mediawiki|mw)$/i;
const XML_NAME = /\.(?:xml|tei|xhtml|html?)$/i;

/** A fence, a link, an image, a table's rule or bold type. Headings and lists alone are read as well by plain text. */
const MARKDOWN_SIGN =
  /^```|^\|(?: ?:?-{3,80}:? ?\|){2}|\]\(data:|\[[^[\]\n]*\]\([^\s()]*[./#][^\s()]*[ )]|\*\*[^\s*][^*\n]{0,200}\*\*|(?<!`)`[^`\s][^`'\n]{0,80}`(?!`)/m;
/** Markdown would take such a paragraph for code, and pass over it. */
const INDENTED_PROSE = /^(?: {4}|\t)\s{0,40}[\p{sc=Han}\p{sc=Arabic}]/mu;
const WIKITEXT_SIGN =
  /\{\{[^{}|]{1,40}\||\[\[[^[\]\n]{1,200}\]\]|<ref[ >]|<onlyinclude>|<poem>|-\{[^{}\n]{1,80}\}-|'''[^'\n]{1,80}'''|^\{\|/m;
const TEI_ROOT = /^(?:TEI|TEI\.2|teiCorpus)$/i;
const TEI_FRAGMENT = /^(?:text|front|body|back|div\d?|p|lg)$/;
const TEI_SIGN = /<(?:lb|pb)\b[^<>]*\/>|tei-c\.org\/ns/;

/** The first element's name, and whether there is text outside every element. */
function outlineOf(start: string): { root: string; hasLooseText: boolean } {
  let [root, depth, hasLooseText] = ['', 0, false];
  forEachToken(start, ({ type, name, from, to }) => {
    if (type === 'open' || type === 'empty') root ||= name;
    if (type === 'open') depth++;
    else if (type === 'close') depth--;
    else if (type === 'text' && depth <= 0)
      hasLooseText ||= to < TELLING_LENGTH && /\S/.test(start.slice(from, to));
  });
  return { root, hasLooseText };
}

/** For a source that opens with `<`, as Markdown may too. */
function markupFormat(source: string, start: string, name: string): Format | undefined {
  const { root, hasLooseText } = outlineOf(start);
  if (TEI_ROOT.test(localName(root)) || TEI_SIGN.test(start)) return 'tei';
  const xml = TEI_FRAGMENT.test(localName(root)) && !/\.x?html?$/i.test(name) ? 'tei' : 'xml';
  if (XML_NAME.test(name) || /^\s*<(?:\?xml|!DOCTYPE)/i.test(start))
    return root === '' && /<(?:\w+:)?TEI[\s>]/.test(source) ? 'tei' : xml;
  if (WIKITEXT_SIGN.test(start) && (hasLooseText || /^(?:onlyinclude|noinclude|poem)$/.test(root)))
    return 'wikitext';
  if (/^#{1,6} /m.test(start) || (hasLooseText && /^\s*<(?:!--|div\b|p\b)/.test(start))) return 'markdown';
  return !hasLooseText && (xml === 'tei' || source.includes(`</${root}>`)) ? xml : undefined;
}

export function formatByName(name: string): Format | undefined {
  return MARKDOWN_NAME.test(name) ? 'markdown' : WIKITEXT_NAME.test(name) ? 'wikitext' : undefined;
}

/** The format that a source's content and its file's name suggest. Only opening a file can say `word`. */
export function detectFormat(source: string, name = ''): Format {
  const named = formatByName(name);
  if (named) return named;
  const start = source.slice(0, TELLING_LENGTH);
  if (isCbeta(start)) return 'cbeta';
  if (isTagged(start)) return 'tagged';
  const markup = /^\s*</.test(start) && markupFormat(source, start, name);
  if (markup) return markup;
  if (TEI_SIGN.test(start)) return 'tei';
  if (FRONT_MATTER.test(start)) return 'markdown';
  if (isKanripo(start)) return 'kanripo';
  if (WIKITEXT_SIGN.test(start)) return 'wikitext';
  return MARKDOWN_SIGN.test(start) && !INDENTED_PROSE.test(source) ? 'markdown' : 'plain';
}
