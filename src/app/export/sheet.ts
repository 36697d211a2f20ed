// The element that is printed in place of the page.
import './print.css';
import type { Printed } from '../../formats/edition/book/printed.ts';
import { rareCharactersIn } from '../../formats/glyphs/rare-font.ts';
import { drawable } from '../marks/long-runs.ts';
import { loadGlyphs } from '../marks/rare-glyphs.ts';

/** The page's policy allows no style element. */
let styles: CSSStyleSheet | undefined;

export function setSheet({ html, style }: Printed, warning?: string): void {
  const sheet = Object.assign(document.createElement('div'), { className: 'sheet' });
  sheet.innerHTML = drawable(html);
  // A book's first leaf fills its page, and has a margin to spare.
  if (warning) (sheet.querySelector('.leaf') ?? sheet).prepend(warning);
  document.body.append(sheet);
  if (!styles)
    document.adoptedStyleSheets = [
      ...document.adoptedStyleSheets,
      (styles = new CSSStyleSheet({ media: 'print' })),
    ];
  styles.replaceSync(style);
}

export const removeSheet = (): void => document.querySelector('.sheet')?.remove();

/** Printing waits for no font, and most of a book's characters have never been on screen. */
export async function loadFontsFor(text: string): Promise<void> {
  const characters = [...new Set(text)].join('');
  await Promise.allSettled([
    loadGlyphs(rareCharactersIn(characters).join('')),
    document.fonts.load(`1em 'Noto Serif TC'`, characters),
  ]);
}
