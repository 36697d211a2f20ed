// A person acts only on what they can see.
import { devices } from '@playwright/test';
import { inspector, press, shownSource } from './support/desk.ts';
import { restore, title } from './support/documents.ts';
import { expect, paste, test, textBox } from './support/test.ts';
import { bare, CHAPTER, DRAFT } from './support/texts.ts';
import { begin, button, CHINESE, downloaded, expectDone, expectSaved, URDU } from './support/work.ts';

const { viewport, hasTouch, isMobile } = devices['Galaxy S8'];

for (const [device, options] of Object.entries({ desktop: {}, phone: { viewport, hasTouch, isMobile } }))
  test.describe(device, () => {
    test.use(options);
    test('a reload comes back to the sentence, view and mode, and Enter confirms only what is in sight', async ({
      page,
    }) => {
      await begin(page, Array(8).fill(bare(CHAPTER)).join('\n'));
      await press(page, 'F9', ...Array(18).fill('Alt+Enter'));
      const [lit, read] = [page.locator('.lit').first(), page.locator('.documents-read')];
      for (const view of ['text', 'reading', 'columns']) {
        await page.getByLabel('View', { exact: true }).selectOption(view);
        await expectSaved(page);
        await page.reload();
        await expectDone(page);
        await expect(page.getByLabel('View', { exact: true })).toHaveValue(view);
        await expect(page.getByRole('radio', { name: 'Review' })).toBeChecked();
        await expect(lit).toBeInViewport();
        await expect(page.locator('[data-page]')).toBeFocused();
        await press(page, 'Tab');
        await expect(page.locator('[data-page]')).toBeFocused();

        const before = await read.innerText();
        await page.locator('.cm-scroller, .edition').evaluate((box) => box.scrollTo(0, 0));
        await expect(lit).not.toBeInViewport();
        await press(page, 'Alt+Enter');
        await expect(lit).toBeInViewport();
        await expect(read).toHaveText(before);
        await press(page, 'Alt+Enter');
        await expect(read).not.toHaveText(before);
      }
    });

    test('a double press deletes one document, and does not confirm deleting it for good', async ({
      page,
    }) => {
      await begin(page);
      for (const text of ['天地玄黃宇宙洪荒', '日月盈昃辰宿列張']) {
        await button(page, 'Documents').click();
        await page.getByRole('dialog').getByRole('button', { name: 'New document' }).click();
        await expect(page.getByRole('dialog')).toBeHidden();
        await paste(page, text);
        await expectSaved(page);
      }
      async function pressTwice(control) {
        await page.waitForTimeout(500);
        await control.scrollIntoViewIfNeeded();
        const { x, y, width, height } = await control.boundingBox();
        for (const clickCount of [1, 2]) {
          if (device === 'phone') await page.touchscreen.tap(x + width / 2, y + height / 2);
          else {
            await page.mouse.move(x + width / 2, y + height / 2);
            await page.mouse.down({ clickCount });
            await page.mouse.up({ clickCount });
          }
          await page.waitForTimeout(120);
        }
        await page.waitForTimeout(500);
      }
      await button(page, 'Documents').click();
      await pressTwice(button(page, /^Delete 天地/));
      await page.getByText(/^Deleted or replaced.*\(1\)/).click();
      await pressTwice(button(page, 'Delete for good'));
      await expect(button(page, 'Bring back')).toBeVisible();
      await button(page, 'Delete for good').click();
      await expect(button(page, 'Bring back')).toBeHidden();
    });
  });

test('a double click on a row of Tidy, or on the dot of a date, changes nothing', async ({ page }) => {
  const text = `${DRAFT}\n\nوہ 12.10.2020 کو آیا تھا۔`;
  await begin(page, text);
  // With no history, Undo shows whether anything was done.
  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  await page.locator('.tidy summary').first().click();
  await page.locator('.tidy .finding-row').first().dblclick({ delay: 60 });
  await expect(inspector(page).locator('.palette, .choice').first()).toBeVisible();
  await page.getByRole('radio', { name: 'Edit' }).check();
  await page.locator('.cm-line').last().locator('.candidate').first().dblclick({ delay: 60 });
  await expect(page.getByRole('radio', { name: 'Review' })).toBeChecked();
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await shownSource(page)).toBe(text);
});

test('a document that another tab deletes is offered back', async ({ page, context }) => {
  await begin(page);
  await expectSaved(page);
  const other = await context.newPage();
  await other.goto('./');
  await button(other, 'Documents').click();
  await button(other, /^Delete 子曰/).click();
  await page.bringToFront();
  const notice = page.getByText('was deleted in another tab');
  await expect(notice).toBeVisible();
  await button(page, 'Bring back').click();
  await expect.poll(() => shownSource(page)).toBe(CHINESE);
  await expect(notice).toBeHidden();
});

test('restoring says that it is at work, and news goes with its document', async ({ page }) => {
  await begin(page);
  await button(page, 'Documents').click();
  const backup = await downloaded(button(page, 'Download a backup'));
  await page.evaluate(() => {
    const { text } = Blob.prototype;
    const held = new Promise((resolve) => (globalThis.release = resolve));
    Blob.prototype.text = function () {
      return held.then(() => text.call(this));
    };
  });
  await restore(page, backup.slice(0, -9));
  await expect(page.getByRole('progressbar', { name: 'Restoring mine.json…' })).toBeVisible();
  await page.evaluate(() => globalThis.release());
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.getByRole('dialog').getByRole('button', { name: 'New document' }).click();
  await expect(title(page)).toHaveAttribute('placeholder', 'Untitled');
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('End and Home stay on their row, wherever Urdu wraps', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 900 });
  await begin(page, `${URDU} ${'آیا۔ '.repeat(30)}${'گیا!وہ آیا۔'.repeat(12)}${'گیا؟'.repeat(30)}`);
  const { x, y, width } = await page.locator('.cm-line').boundingBox();
  const height = await textBox(page).evaluate((box) => parseFloat(getComputedStyle(box).lineHeight));
  // A range cannot tell the end of one row from the start of the next, but what Shift+Home then selects can.
  const rowsSelected = () =>
    page.evaluate(
      ([top, each]) => [
        ...new Set(
          [...getSelection().getRangeAt(0).getClientRects()]
            .filter((box) => box.width > 0)
            .map((box) => Math.floor((box.top + box.height / 2 - top) / each)),
        ),
      ],
      [y, height],
    );
  for (let row = 0; row < 8; row++) {
    await page.mouse.click(x + width + 4, y + (row + 0.5) * height);
    for (const key of ['End', 'End', 'Shift+Home']) await page.keyboard.press(key);
    expect(await rowsSelected()).toEqual([row]);
  }
});
