import { escapeAttribute, escapeXml } from '../xml/entities.ts';
import { SCRIPTS } from '../script.ts';
import type { Sign } from './apparatus/apparatus.ts';
import { abuts, asTypeset, typesettingFor, type EditionBlock, type Edition, type Inline } from './edition.ts';
import { pageStyle, PAGE_STYLE, TEXT_STYLE } from './html-style.ts';
import { bracketsFor, lineText } from './text.ts';
import type { Typesetting } from './typesetting.ts';

/** A browser's time to print one block grows faster than its length, so a longer one is cut at a sentence's end. */
const LONGEST_BLOCK = 3000;

function* inParts(inlines: readonly Inline[]): Generator<Inline[]> {
  let part: Inline[] = [];
  let length = 0;
  let hasEnded = false;
  for (const whole of inlines) {
    const pieces: Inline[] =
      whole.type === 'note'
        ? Array.from(inParts(whole.content), (content) => ({ type: 'note', content }))
        : [whole];
    for (const inline of pieces) {
      const text = lineText([inline]);
      const mayBegin =
        !/^[\p{Pe}\p{Pf}\p{Po}]/u.test(text) &&
        inline.type !== 'sign' &&
        (inline.type !== 'note' || pieces.length > 1);
      if (length > (hasEnded && mayBegin ? LONGEST_BLOCK : 2 * LONGEST_BLOCK)) {
        yield part;
        [part, length] = [[], 0];
      }
      part.push(inline);
      length += text.length;
      hasEnded = /[。？！][\p{Pe}\p{Pf}]*$/u.test(text.slice(-4)) || (hasEnded && !mayBegin);
    }
  }
  yield part;
}

function signHtml(sign: Sign): string {
  const text = escapeXml(sign.text);
  if (sign.role === 'reference')
    return `<a role="doc-noteref" id="${sign.note.id}_place" href="#${sign.note.id}">${text}</a>`;
  return sign.role === 'deleted' ? `<del>${text}</del>` : text;
}

function inlineHtml(inlines: readonly Inline[], typesetting: Typesetting): string {
  const draw = (inline: Inline, index: number): string => {
    if (inline.type === 'mark') return escapeXml(inline.added.mark);
    if (inline.type === 'sign') return signHtml(inline);
    // The label is drawn by the style sheet, so that it is neither copied nor found with the text.
    if (inline.type === 'page')
      return `<span class="source-page" data-page="${escapeAttribute(inline.label)}"></span>`;
    if (inline.type === 'text')
      return inline.glyph
        ? `<span title="${inline.glyph}">${escapeXml(inline.text)}</span>`
        : escapeXml(inline.text);
    const content = inlineHtml(inline.content, typesetting);
    if (inline.type === 'note')
      return typesetting.notes === 'brackets'
        ? `<span class="note">${bracketsFor(inline.content).join(content)}</span>`
        : `<small class="note${inlines[index - 1]?.type === 'note' ? ' next' : ''}">${content}</small>`;
    const gap = abuts(inlines, index) ? ' abuts' : '';
    return inline.type === 'title'
      ? `<cite class="title${gap}">${content}</cite>`
      : `<u class="name ${inline.span.nameKind}${gap}">${content}</u>`;
  };
  return inlines.map(draw).join('');
}

export function blockHtml(
  { kind, level, lines }: EditionBlock,
  typesetting: Typesetting,
  id?: string,
): string {
  const name = id ? ` id="${id}"` : '';
  const typeset = lines.map((line) => asTypeset(line, typesetting));
  const draw = (line: readonly Inline[]): string => inlineHtml(line, typesetting);
  if (kind === 'heading') return `<h${level}${name}>${draw(typeset[0])}</h${level}>`;
  if (kind === 'verse')
    return `<div class="verse"${name}>${typeset.map((line) => `<p>${draw(line)}</p>`).join('\n')}</div>`;
  const parts = [...inParts(typeset[0])];
  return parts
    .map(
      (part, index) =>
        `<p class="${kind}${index > 0 ? ' continued' : ''}"${index > 0 ? '' : name}>${draw(part)}</p>`,
    )
    .join('\n');
}

export function articleHtml(
  { language, tag }: Omit<Edition, 'blocks'>,
  typesetting: Typesetting,
  body: string,
): string {
  const margin = typesetting.pages ? ' with-pages' : '';
  return `<article class="typeset${margin}" lang="${tag}" dir="${SCRIPTS[language].isRightToLeft ? 'rtl' : 'ltr'}">\n${body}\n</article>`;
}

/** The edition as one element, for `TEXT_STYLE` to set. */
export function editionArticle(edition: Edition, chosen: Typesetting): string {
  const typesetting = typesettingFor(edition, chosen);
  return articleHtml(
    edition,
    typesetting,
    edition.blocks.map((block) => blockHtml(block, typesetting)).join('\n'),
  );
}

/** One page that needs nothing else, runs nothing and fetches nothing. */
export function wholePage(edition: Omit<Edition, 'blocks'>, style: string, article: string): string {
  const terms = edition.header?.terms;
  const rights = terms ? `<meta name="dcterms.rights" content="${escapeAttribute(terms)}">\n` : '';
  return `<!doctype html>
<html lang="${edition.tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
${rights}<title>${escapeXml(edition.title || 'Caesura')}</title>
<style>${style}${PAGE_STYLE}</style>
</head>
<body>
${article}
</body>
</html>
`;
}

export const editionHtml = (edition: Edition, typesetting: Typesetting): string =>
  wholePage(edition, TEXT_STYLE + pageStyle(edition, typesetting), editionArticle(edition, typesetting));
