import type { Locator, Page } from '@playwright/test';
import { downloaded } from './work.ts';

export const title = (page: Page): Locator =>
  page.getByRole('banner').getByRole('textbox', { name: 'Document title' });

/** The contents of the documents in the backup that pressing `control` downloads. */
export const backupOf = async (control: Locator) =>
  JSON.parse(await downloaded(control)).documents.map(({ content }) => content);

/** Restores a backup, with Documents open. */
export const restore = (page: Page, text: string): Promise<void> =>
  page
    .getByRole('dialog')
    .locator('input[accept=".json"]')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
