import { test as base, expect, type BrowserContext, type Locator, type Page } from '@playwright/test';

export const saveData = (context: BrowserContext): Promise<unknown> =>
  context.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));

/** Playwright's `test`, which also fails on an uncaught error in the page. */
export const test = base.extend({
  /** A browser that saves data stays with the draft network, which keeps most tests quick. */
  savesData: [true, { option: true }],
  context: async ({ context, savesData }, use) => {
    if (savesData) await saveData(context);
    await use(context);
  },
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

export const textBox = (page: Page): Locator => page.getByRole('textbox', { name: 'Text', exact: true });

/** Pastes at the caret, as from the clipboard. */
export async function paste(page: Page, text: string, html?: string): Promise<void> {
  await textBox(page).focus();
  await textBox(page).evaluate(
    (box, flavours) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', flavours.text);
      if (flavours.html) clipboardData.setData('text/html', flavours.html);
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    { text, html },
  );
}
