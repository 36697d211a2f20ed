import { expectAccessible, exported } from './support/desk.ts';
import { expect, test, textBox } from './support/test.ts';
import { begin, button, expectDone, expectSaved } from './support/work.ts';

const CODED = '虎大呴而&KR0753;秦王&KR0008;之曰丗人皆&KR0008;其𩔖也¶\n';

test('a missing character is filled once, undone and kept', async ({ page }) => {
  await begin(page, CODED);
  const readings = textBox(page).locator('[data-reads]');
  await expect(readings).toHaveAttribute('data-reads', '死');
  await button(page, '1 missing character').click();
  const field = page.getByRole('textbox', { name: 'Read &KR0008; as' });
  await field.fill('嘉之');
  await expect(page.getByRole('alert')).toContainText('Give one character');
  await field.fill('嘉');
  await page.getByRole('checkbox', { name: /usual forms/ }).check();
  await expect(readings).toHaveCount(5);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await textBox(page).press('ControlOrMeta+z');
  await expect(readings).toHaveCount(3);
  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  await expect(readings).toHaveCount(3);
  await expect(button(page, 'Characters')).toBeVisible();
});

test('an ordinary passage shows no control and fetches no rare glyph', async ({ page }) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await begin(page);
  await expect(button(page, /characters?$/i)).toHaveCount(0);
  expect(fetched.filter((url) => /fonts\/rare|kanripo-|cbeta-/.test(url))).toEqual([]);
});

test('a rare character is drawn, and goes into the web page', async ({ page }) => {
  await begin(page, CODED);
  const loaded = () =>
    page.evaluate(
      () =>
        [...document.fonts].filter(({ family, status }) => family.includes('Rare') && status === 'loaded')
          .length,
    );
  await expect.poll(loaded).toBe(1);
  expect(await exported(page, 'Edition as a web page')).toContain('unicode-range: U+29516;');
});
