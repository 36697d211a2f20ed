import { expectAccessible, exported, goAfter, press, select, shown } from './support/desk.ts';
import { restore } from './support/documents.ts';
import { expect, test, textBox } from './support/test.ts';
import { begin, button, CHINESE, downloaded, expectDone, expectSaved } from './support/work.ts';

const EDITION = '子曰：“学而时习之；不亦悦乎！有朋自远，方来；不亦乐乎！”';
const section = (page, name) => page.getByRole('region', { name });

async function supply(page, name, text) {
  await button(page, 'References').click();
  const file = { name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await section(page, name).locator('input[type=file]').setInputFiles(file);
}

test('a punctuated witness lends its marks, and is kept and undone', async ({ page }) => {
  await begin(page);
  const own = await shown(page);
  await supply(page, 'Witnesses', EDITION);
  await expect(page.getByText('20 of 32 characters')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await shown(page, '.borrowed')).toContain(
    '子曰：「學而時習之；不亦說乎！有朋自遠，方來；不亦樂乎！」人不知而不慍不亦',
  );
  await goAfter(page, '自遠');
  await expect(textBox(page).locator('.mark.current')).toHaveClass(/doubtful/);

  await press(page, 'ControlOrMeta+z');
  expect(await shown(page)).toBe(own);
  await press(page, 'ControlOrMeta+Shift+z');
  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  expect(await exported(page)).toContain('學而時習之；不亦說乎！');
});

test('the glossary takes a selection or a list, serves another tab, and is in a backup', async ({
  page,
  context,
  browser,
}) => {
  await begin(page);
  await select(page, '習之不亦');
  await button(page, 'Add to the glossary').click();
  await expect.poll(() => shown(page)).toContain('習之不亦');
  const other = await context.newPage();
  await other.goto('./');
  await supply(page, 'Glossary', '方来不亦\r\n');
  await expect.poll(() => shown(other)).toMatch(/習之不亦.*方來不亦/);
  await page.getByLabel('Use it in this document').uncheck();
  await expect.poll(() => shown(page)).not.toContain('方來不亦');
  await page.keyboard.press('Escape');
  await button(page, 'Documents').click();
  const backup = await downloaded(button(page, 'Download a backup'));

  const elsewhere = await browser.newPage();
  await begin(elsewhere, CHINESE.slice(2));
  await button(elsewhere, 'Documents').click();
  await restore(elsewhere, backup);
  await expect.poll(() => shown(elsewhere)).toMatch(/習之不亦.*方來不亦/);
  await elsewhere.close();
});

test('the model learns from two corrections and from a text, but not under the cursor, and forgets', async ({
  page,
}) => {
  await begin(
    page,
    ['昔者齊人有學於魯者三年而不歸', '其後楚人有學於魯者終身不能言', '今聞宋人有學於魯者歸而名其母'].join(
      '\n',
    ),
  );
  for (const phrase of ['齊人有學於', '楚人有學於']) {
    await goAfter(page, phrase);
    await press(page, '\\');
  }
  await expect(button(page, 'Learnt from your decisions')).toBeVisible();
  await expect.poll(() => shown(page)).toContain('宋人有學於、魯');

  const lines = async () => (await shown(page)).split('\n');
  await goAfter(page, '昔');
  const [first] = await lines();
  await supply(
    page,
    'Learning',
    '又有衛人有學於、魯者！三年！而不歸！終身！不能言！歸而！名其母！\n'.repeat(50),
  );
  await expect(page.getByText('Learnt from 1,200 characters').first()).toBeVisible({ timeout: 60_000 });
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await lines())[2]).toContain('歸而！名');
  expect((await lines())[0]).toBe(first);
  await goAfter(page, '宋');
  await expect.poll(async () => (await lines())[0]).toContain('三年！而');

  await expectSaved(page);
  await page.reload();
  await button(page, 'Learnt from 1,200 characters').click();
  await button(page, 'Forget and stop').click();
  await expect.poll(async () => (await lines())[2]).not.toMatch(/、|而！/);
});
