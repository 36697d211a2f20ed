import { newPackage } from '../word/new-document.ts';
import { typesettingFor, type EditionBlock, type Edition } from './edition.ts';
import { stretchesOf } from './stretches.ts';
import type { Typesetting } from './typesetting.ts';
import { LINE_BREAK, paragraph, RunWriter } from './word-runs.ts';
import { flowOf, fontTableOf, PAGE_NUMBER, SETTINGS, stylesOf } from './word-styles.ts';
import { styleOfBlock } from './book/design.ts';

const A4 =
  '<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1700" w:right="1470" w:bottom="1700" w:left="1470" w:header="850" w:footer="850" w:gutter="0"/>';

/** A new Word file with named styles, a running title and page numbers. */
export function editionWord(edition: Edition, chosen: Typesetting): Uint8Array<ArrayBuffer> {
  const typesetting = typesettingFor(edition, chosen);
  const writer = new RunWriter(edition.language, typesetting);
  function blockXml(block: EditionBlock): string {
    const isCommentary = block.kind === 'commentary';
    const lines = block.lines.map((line) => writer.line(stretchesOf(line, typesetting), isCommentary));
    return paragraph(styleOfBlock(block), lines.join(LINE_BREAK));
  }
  const section = `<w:sectPr><w:headerReference w:type="default" r:id="header"/><w:footerReference w:type="default" r:id="footer"/>${A4}${flowOf(edition, typesetting)}</w:sectPr>`;
  const body = edition.blocks.map(blockXml).join('') || paragraph('BodyText', '');
  const parts = {
    document: `<w:body>${body}${section}</w:body>`,
    styles: stylesOf(edition, typesetting),
    settings: SETTINGS,
    fontTable: fontTableOf(edition),
    header: paragraph('Header', writer.run(edition.title)),
    footer: paragraph('Footer', PAGE_NUMBER),
  };
  return newPackage(parts, 3);
}
