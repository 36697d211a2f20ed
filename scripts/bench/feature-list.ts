// What each feature is given, and how it is asked for through each interface.
import type { Page } from '@playwright/test';
import { inParagraphs, sampleText, withMarks } from './text.ts';

export interface Feature {
  readonly language: 'lzh' | 'ur';
  /** Makes its input of plain text in that language. */
  readonly dress?: (text: string) => string;
  readonly isWordFile?: boolean;
  /** As the library takes them. The command gets a text as a file. */
  readonly options?: (text: string) => Record<string, string | true>;
  /** What the command writes. The library has these only for the edition. */
  readonly output?: { readonly format: string; readonly isEdition?: boolean };
  /** What a person does in the page, once the file is open. */
  readonly steps?: (page: Page, text: string) => Promise<unknown>;
  /** What they then take out of it. With `print`, only the page has the feature. */
  readonly download?: 'Edition in Word' | 'Word with tracked changes' | 'print';
}

export const USUAL_LENGTH = { lzh: 30_000, ur: 100_000 };

const GLOSSARY = inParagraphs(sampleText(30_000, 2), 3);
const LESSON = withMarks(inParagraphs(sampleText(6000, 2), 200));

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** Gives a text to a section of References, and waits for the words that say it has been taken in. */
async function supply(page: Page, section: string, text: string, taken: RegExp): Promise<void> {
  await press(page, 'References');
  const region = page.getByRole('region', { name: section });
  await region
    .locator('input[type=file]')
    .setInputFiles({ name: 'other.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await region.getByText(taken).first().waitFor({ timeout: 0 });
  await page.keyboard.press('Escape');
}

export const FEATURES: Record<string, Feature> = {
  Punctuate: { language: 'lzh' },
  Proofread: {
    language: 'lzh',
    dress: withMarks,
    options: () => ({ proofread: true }),
    steps: (page) => press(page, 'Proofread it'),
  },
  Modernise: {
    language: 'lzh',
    dress: (text) => withMarks(text).replaceAll('，', '。'),
    options: () => ({ modernise: true }),
    steps: (page) => press(page, 'Modernise them'),
  },
  'Edition in Word': {
    language: 'lzh',
    output: { format: 'docx', isEdition: true },
    download: 'Edition in Word',
  },
  'Word, with tracked changes': {
    language: 'lzh',
    isWordFile: true,
    output: { format: 'docx-tracked' },
    download: 'Word with tracked changes',
  },
  Print: { language: 'lzh', download: 'print' },
  'Print one long line': { language: 'lzh', dress: (text) => text.replaceAll('\n', ''), download: 'print' },
  Witnesses: {
    language: 'lzh',
    options: (text) => ({ like: withMarks(text) }),
    steps: (page, text) => supply(page, 'Witnesses', withMarks(text), /of [\d,]+ characters/),
  },
  Glossary: {
    language: 'lzh',
    options: () => ({ glossary: GLOSSARY }),
    steps: (page) => supply(page, 'Glossary', GLOSSARY, /\d entries/),
  },
  'Learn from 6,000': {
    language: 'lzh',
    options: () => ({ learn: LESSON }),
    steps: (page) => supply(page, 'Learning', LESSON, /Learnt from \d/),
  },
  'Check Urdu': { language: 'ur' },
  'Fix Urdu': {
    language: 'ur',
    options: () => ({ fix: true }),
    steps: (page) => page.getByRole('button', { name: 'Tidy', exact: true }).click({ timeout: 60_000 }),
  },
};
