import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect, textBox } from './test.ts';
import { button, downloadButton, downloaded, expectDone } from './work.ts';

export const inspector = (page: Page): Locator => page.locator('.inspector');
export const remaining = async (page: Page): Promise<number> =>
  Number(await page.locator('[data-doubts]').getAttribute('data-doubts'));

/** Presses each key in turn, and lets the marks settle after each. */
export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await expectDone(page);
  }
}

/** The editor's lines, with the added marks that match `marks` and no others. */
export const shown = (page: Page, marks = '.mark'): Promise<string> =>
  textBox(page).evaluate((box, kept) => {
    const copy = box.cloneNode(true) as HTMLElement;
    for (const mark of copy.querySelectorAll(`.mark:not(${kept})`)) mark.remove();
    return [...copy.querySelectorAll('.cm-line')].map((line) => line.textContent).join('\n');
  }, marks);

export const shownSource = (page: Page): Promise<string> => shown(page, '.none');
export const shownDecisions = (page: Page): Promise<string> => shown(page, '.confirmed');

export async function exported(page: Page, output = 'Text with marks'): Promise<string> {
  return downloaded(await downloadButton(page, output));
}

/** Selects the first match of `phrase` at or after the cursor, in review. */
export async function select(page: Page, phrase: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+f');
  await page.getByRole('textbox', { name: 'Find' }).fill(phrase);
  await expect(page.locator('.match.current').first()).toBeVisible();
  await page.keyboard.press('Escape');
  if (!(await page.getByRole('radio', { name: 'Review' }).isChecked())) await page.keyboard.press('Escape');
}

/** Puts the review cursor on the gap after `phrase`. */
export async function goAfter(page: Page, phrase: string): Promise<void> {
  await select(page, phrase);
  await press(page, 'ArrowRight', 'ArrowLeft');
}

/** Where on screen the gap after `phrase` is. No mark may stand inside the phrase. */
export const pointAfter = (page: Page, phrase: string): Promise<[x: number, y: number]> =>
  page.locator('[data-page]').evaluate((box, words) => {
    const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    // A name's line may part the phrase between nodes.
    let read = '';
    while (!read.includes(words) && walker.nextNode()) read += walker.currentNode.nodeValue;
    const end = read.indexOf(words) + words.length - read.length + (walker.currentNode as Text).length;
    const range = new Range();
    range.setStart(walker.currentNode, end - 1);
    range.setEnd(walker.currentNode, end);
    const { right, bottom, width, height } = range.getBoundingClientRect();
    return box.matches('.columns') ? [right - width / 2, bottom - 3] : [right - 3, bottom - height / 2];
  }, phrase);

/** Changes something in the Display panel. */
export async function display(page: Page, change: (panel: Locator) => Promise<unknown>): Promise<void> {
  await button(page, 'Display').click();
  await change(page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(
      ({ id, nodes }) =>
        `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`).join('\n')}`,
    ),
  ).toEqual([]);
}
