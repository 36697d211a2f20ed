import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, paste, textBox } from './test.ts';

export const CHINESE = '子曰學而時習之不亦說乎有朋自遠方來不亦樂乎人不知而不慍不亦君子乎';
export const URDU = 'وہ کل بازار گیا تھا۔ اس نے وہاں سے کتاب خریدی۔';

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });
export const marks = (page: Page): Locator => textBox(page).locator('.mark:not(.no-break)');
export const decided = (page: Page): Locator => textBox(page).locator('.mark.confirmed');

/** Waits for the marks of the best stage that is in use. */
export const expectDone = (page: Page, timeout?: number): Promise<void> =>
  expect(page.locator('main:not([data-provisional])')).toHaveAttribute('data-status', 'done', { timeout });

export const expectSaved = (page: Page): Promise<void> =>
  expect(page.locator('[data-saved]')).toHaveAttribute('data-saved', 'saved');

/** Opens the app, pastes, and waits for the result. */
export async function begin(page: Page, text = CHINESE, address = './'): Promise<void> {
  await page.goto(address);
  await paste(page, text);
  await expectDone(page);
}

/** Makes the first mark an exclamation mark. */
export async function decide(page: Page): Promise<void> {
  await marks(page).first().click();
  await page.keyboard.press('!');
  await expect(decided(page)).toHaveText('！');
  await expectDone(page);
}

/** Adds text at the end. */
export async function append(page: Page, text: string): Promise<void> {
  await textBox(page).press('ControlOrMeta+End');
  await paste(page, text);
}

/** The file that pressing `control` downloads. */
export async function saved(control: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const downloaded = async (control: Locator): Promise<string> =>
  (await saved(control)).bytes.toString();

/** Opens Download, and gives the button for `output`, unfolding the rarer ones if it is among them. */
export async function downloadButton(page: Page, output: string): Promise<Locator> {
  await button(page, 'Download').click();
  const others = page.getByText('Other formats');
  await others.waitFor();
  const choice = page.getByRole('dialog').getByRole('button', { name: output, exact: true });
  if (!(await choice.isVisible())) await others.click();
  return choice;
}
