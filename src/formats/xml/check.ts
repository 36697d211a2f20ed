import { SaxesParser } from 'saxes';
import { MAX_XML_DEPTH, Refusal } from '../refusal.ts';

/** How a document begins. Anything else may be a fragment, cut from one anywhere. */
export const WHOLE_DOCUMENT = /^\s*<(?:\?xml|!DOCTYPE|(?:\w+:)?TEI)/;

/** Refuses XML that is nested too deep or, unless it is a fragment, not well-formed. No DTD is read. */
export function checkXml(xml: string, { fragment = false } = {}): void {
  const parser = new SaxesParser({ fragment });
  let depth = 0;
  parser.on('opentag', () => {
    if (++depth > MAX_XML_DEPTH) throw new Refusal('too-deep');
  });
  parser.on('closetag', () => depth--);
  parser.on('error', ({ message }) => {
    if (!fragment && !message.includes('undefined entity'))
      throw new Refusal('damaged-xml', message.replace(/\.$/, ''));
  });
  // Blank lines before the declaration are a slip of copying, and harm nothing.
  parser.write(xml.trimStart()).close();
}

/** Whether a text could stand within an element: its tags are whole and balanced, and its references known. */
export function isWellFormed(xml: string): boolean {
  let isSound = true;
  const parser = new SaxesParser();
  parser.on('error', () => (isSound = false));
  parser.write(`<_>${xml}</_>`).close();
  return isSound;
}
