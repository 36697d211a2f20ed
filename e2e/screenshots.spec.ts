// Takes the pictures in docs/images/: SCREENSHOTS=1 npx playwright test screenshots
import { display, goAfter, press } from './support/desk.ts';
import { expect, test } from './support/test.ts';
import { bare, CHAPTER, DRAFT } from './support/texts.ts';
import { begin, expectSaved } from './support/work.ts';

test.skip(!process.env.SCREENSHOTS, 'It rewrites committed files, so it runs only when asked.');
test.use({ viewport: { width: 1200, height: 810 } });

async function photograph(page, name, subject) {
  await expect(page.locator(subject).first()).toBeVisible();
  await expectSaved(page);
  await expect(page.locator('.mark.changed')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

test('Chinese', async ({ page }) => {
  await begin(page, bare(CHAPTER));
  await goAfter(page, '有渡');
  await press(page, ',', 'Space');
  await photograph(page, 'chinese', '.readings');

  await page.getByLabel('View', { exact: true }).selectOption('Columns');
  await display(page, async (panel) => {
    await panel.getByRole('radio', { name: '句讀 circles' }).check();
    await panel.getByRole('radio', { name: 'Dark' }).check();
  });
  await goAfter(page, '觀水');
  await photograph(page, 'columns', '.columns .mark:not(.no-break)');
});

test('Urdu', async ({ page }) => {
  await begin(page, DRAFT);
  await press(page, 'F8');
  await photograph(page, 'urdu', '.neighbours');
});
