export const MAX_CHARACTERS = 5_000_000;
export const MAX_BYTES = 100_000_000;
export const MAX_XML_DEPTH = 200;

const USE_JSONL =
  'Marks would break it. Give its texts to --jsonl, a {"text": …} record a line. If it is prose, add --from plain.';

const REASONS = {
  'too-long': 'it holds more than 5 million characters. Split it into parts.',
  'too-large': 'it is larger than 100 MB. Split it into parts.',
  'unpacks-too-large': 'it unpacks to more than 100 MB. Remove its pictures or split it into parts.',
  'too-many-paragraphs':
    'it has more than 200,000 paragraphs, or more than 500,000 stretches of formatting. Split it into parts.',
  'too-deep': 'its XML is nested more than 200 deep.',
  'damaged-xml': 'its XML is damaged. Repair it, or read it as plain text.',
  'damaged-word': 'it is a damaged Word or zip file. Open it in Word and save it again as .docx.',
  'wrong-encoding': 'it is damaged, or not in this encoding. Name another encoding.',
  'unknown-encoding':
    'it is damaged, or in an encoding that cannot be guessed. Name its encoding, or save it as UTF-8.',
  binary: 'it is a binary file, not text. If it is UTF-16 with no byte order mark, name its encoding.',
  pdf: 'it is a PDF. Copy its text out of a PDF reader, or run OCR on it, and save that as Unicode text.',
  inpage:
    'it is an InPage file. Export it from InPage 3 as Unicode text, or use an InPage to Unicode converter.',
  doc: 'it is an old or password-protected Word file (.doc). Open it in Word and save it as .docx with no password.',
  rtf: 'it is an RTF file. Open it in a word processor and save it as .docx or Unicode text.',
  html: 'it is a web page. Open it in a browser, then copy and paste its text.',
  image: 'it is an image. Run OCR on it and save the result as Unicode text.',
  table: `it is a table, such as CSV or TSV. ${USE_JSONL}`,
  json: `it is JSON. ${USE_JSONL}`,
  subtitles: `it is a subtitle file. ${USE_JSONL}`,
  gettext: `it is a gettext translation file. ${USE_JSONL}`,
  code: `it is program code or settings. ${USE_JSONL}`,
  backup: 'it is a Caesura backup. In the app, choose Documents, then Restore a backup.',
  archive:
    'it is an archive or an office file other than .docx. Unpack it, or save it as .docx or Unicode text.',
} as const;

export type RefusalCode = keyof typeof REASONS;

/** Why a file cannot be opened or written. The app translates `code`; `message` is the same in English. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  /** `detail` is a place or a name, such as a line and column or an encoding, and needs no translation. */
  constructor(
    readonly code: RefusalCode,
    readonly detail?: string,
  ) {
    super(detail === undefined ? REASONS[code] : `${REASONS[code]} (${detail})`);
  }
}

/** Counts code points, so that a rare character costs no more of the limit than a common one. */
export function isTooLong(source: string): boolean {
  let characters = source.length;
  for (let offset = 0; offset < source.length && characters > MAX_CHARACTERS; offset++) {
    if ((source.charCodeAt(offset) & 0xfc00) === 0xdc00) characters--;
  }
  return characters > MAX_CHARACTERS;
}

/** Call it before reading a file, where its size is known. */
export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Refusal('too-large');
}
