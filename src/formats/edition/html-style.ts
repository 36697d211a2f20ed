// The style sheet of the HTML page, which the app also prints with.
import { RARE_FONT } from '../glyphs/rare-font.ts';
import { typesettingFor, type Edition } from './edition.ts';
import type { Typesetting } from './typesetting.ts';

const FONTS: Record<Edition['tag'], string> = {
  'zh-Hant': `'Noto Serif CJK TC', 'Source Han Serif TC', 'Noto Serif TC', 'Songti TC', PMingLiU, SimSun, PMingLiU-ExtB, SimSun-ExtB, '${RARE_FONT}', serif`,
  'zh-Hans': `'Noto Serif CJK SC', 'Source Han Serif SC', 'Songti SC', SimSun, SimSun-ExtB, '${RARE_FONT}', serif`,
  ur: `'Noto Nastaliq Urdu', 'Jameel Noori Nastaleeq', 'Urdu Typesetting', serif`,
};

export const fontsOf = (tag: Edition['tag']): string => FONTS[tag];

export const TEXT_STYLE = `
.typeset { position: relative; line-height: 2; line-break: strict; text-spacing-trim: space-all; overflow-wrap: anywhere; }
.typeset[lang='ur'] { line-height: 2.6; }
.typeset :is(h1, h2, h3, p) { margin: 0; font: inherit; }
.typeset :is(h1, h2, h3) { font-weight: 600; break-after: avoid; }
.typeset h1 { margin-block: 0.6em; font-size: 1.5em; }
.typeset h2 { margin-block: 0.9em 0.4em; padding-inline-start: 1.67em; font-size: 1.2em; }
.typeset h3 { margin-block: 0.8em 0.2em; padding-inline-start: 3em; }
.typeset .byline { padding-inline-end: 2em; text-align: end; }
.typeset .label { margin-block: 0.5em; }
.typeset .entry { padding-inline-start: 2em; }
.typeset .entry + .entry + .entry + .paragraph { margin-block-start: 0.8em; }
.typeset :is(.paragraph, .commentary) { text-align: justify; }
.typeset .paragraph:not(.continued) { text-indent: 2em; }
.typeset .commentary { margin-block: 0.3em; padding-inline-start: 2em; line-height: 1.6; }
.typeset .verse { margin-block: 0.5em; padding-inline-start: 5em; text-indent: -1em; }
.typeset small { font-size: 0.72em; font-weight: normal; }
.typeset small.next { margin-inline-start: 1em; }
.typeset :is(u, cite) { font: inherit; text-decoration: underline 0.05em; text-decoration-skip-ink: none; text-underline-position: under left; }
.typeset cite { text-decoration-style: wavy; text-decoration-thickness: 0.04em; }
.typeset .abuts { margin-inline-start: 0.2em; }
.typeset.with-pages { padding-inline-end: 3.5em; }
.typeset .source-page::before { content: attr(data-page); position: absolute; inset-inline-end: 0; color: #666; font: 0.6rem / 3.4 sans-serif; text-indent: 0; }
`;

/** For a page that holds nothing but the edition. */
export const PAGE_STYLE = `
@media screen {
  :root { color-scheme: light dark; }
  body { max-inline-size: 36em; margin-block: 2em; margin-inline: auto; padding-inline: 1.2em; font-size: 1.25rem; }
}
`;

/** Any text as a CSS string. Only letters of other scripts are left as they are, so nothing can end it. */
const cssString = (text: string): string =>
  `"${text.replace(/[^\p{Lo}]/gu, (sign) => `\\${sign.codePointAt(0)?.toString(16)} `)}"`;

export const runningHeadRule = (text: string): string => `@top-center { content: ${cssString(text)}; }`;

/** The font, the direction, the running title and the page numbers. */
export function pageStyle(edition: Omit<Edition, 'blocks'>, chosen: Typesetting): string {
  const { title, tag } = edition;
  const { direction } = typesettingFor(edition, chosen);
  const furniture = `writing-mode: horizontal-tb; font: 9pt ${FONTS[tag]};`;
  // Firefox breaks vertical text into pages only when the root itself is vertical.
  const columns = direction === 'columns' ? ':root { direction: ltr; writing-mode: vertical-rl; }' : '';
  return `${columns}
.typeset[lang] { font-family: ${FONTS[tag]}; }
@media print { body { margin: 0; } .typeset { color: #000; font-size: 14pt; } }
@page {
  margin: 25mm 22mm;
  @top-center { content: ${cssString(title)}; ${furniture} }
  @bottom-center { content: counter(page); ${furniture} }
}`;
}
