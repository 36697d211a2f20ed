import { exported, goAfter, press, select, shown, shownDecisions, shownSource } from './support/desk.ts';
import { expect, paste, test, textBox } from './support/test.ts';
import { bare, CHAPTER } from './support/texts.ts';
import {
  downloadButton,
  append,
  begin,
  button,
  decide,
  decided,
  expectDone,
  expectSaved,
} from './support/work.ts';

const SOURCE = bare(CHAPTER);

test('a reviewed passage keeps its decisions through the clipboard, and review takes no paste', async ({
  page,
}) => {
  await begin(page, SOURCE);
  await goAfter(page, '操舟');
  await press(page, '!', 'ControlOrMeta+Home');
  await select(page, '操舟四十年');
  await press(page, 'ControlOrMeta+x', 'ControlOrMeta+v');
  await expect(page.getByText('the text is closed to typing')).toBeVisible();
  expect(await shownSource(page)).toBe(SOURCE);

  await press(page, 'Escape', 'ControlOrMeta+x', 'ControlOrMeta+End', 'ControlOrMeta+v');
  expect(await shownDecisions(page)).toBe(`${SOURCE.replace('操舟四十年', '')}操舟！四十年`);
  // The closing mark is a step for the caret too.
  await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Backspace', 'Backspace');
  await page.keyboard.type('船');
  await expectDone(page);
  expect(await shownDecisions(page)).toMatch(/操船！四十年$/);
});

test('modernising downloads only what was accepted', async ({ page }) => {
  const old = CHAPTER.replace(/[，：？！]/g, '。');
  await begin(page, old);
  await button(page, 'Modernise them').click();
  await expect(page.getByText('Old-style mark')).toBeVisible();
  await expectDone(page);
  expect(await exported(page)).not.toMatch(/[「《，]/);
  await page.locator('.findings').getByText('Quotations and titles').click();
  await button(page, 'Accept all').click();
  await expectDone(page);
  expect(await shown(page)).toContain('「');
  expect(await exported(page)).toBe(await shown(page));
});

test('Columns open where the page was, and keep the cursor in sight through Find', async ({ page }) => {
  await begin(page, `${`${SOURCE}\n`.repeat(12)}鳳凰來儀\n${`${SOURCE}\n`.repeat(12)}`);
  await page.getByLabel('View', { exact: true }).selectOption('Columns');
  const columns = page.getByRole('region', { name: 'Text in columns' });
  await expect(columns.locator('[data-offset="0"]').first()).toBeInViewport();

  await select(page, '鳳凰');
  await expect(columns.locator('.selected').first()).toHaveText(/鳳/);
  await expect(columns.locator('.selected').first()).toBeInViewport();
  await press(page, 'ArrowDown', '!');
  await expect(columns.locator('.mark.confirmed')).toBeInViewport();
  await expect(columns).toContainText('來！儀');
});

test('another tab’s save leaves this one in review, with its undo', async ({ page, context }) => {
  await begin(page, SOURCE);
  await decide(page);
  await expectSaved(page);
  const other = await context.newPage();
  await other.goto('./');
  await expectDone(other);
  await other.getByRole('radio', { name: 'Edit' }).check();
  await append(other, '鳳凰來儀');
  await expectSaved(other);
  await other.close();

  await page.bringToFront();
  await expect.poll(() => shownSource(page)).toBe(`${SOURCE}鳳凰來儀`);
  await expect(page.getByRole('radio', { name: 'Review' })).toBeChecked();
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expect(decided(page)).toHaveCount(0);
  expect(await shownSource(page)).toBe(SOURCE);
});

test('another text pasted over the whole of a Word file is a new document', async ({ page }) => {
  await begin(page, SOURCE);
  const word = await downloadButton(page, 'Word');
  const [download] = await Promise.all([page.waitForEvent('download'), word.click()]);
  const path = test.info().outputPath('渡記.docx');
  await download.saveAs(path);
  await page.locator('input[type=file]').first().setInputFiles(path);
  await expect(page.locator('.documents-title')).toHaveValue(/渡記/);
  await expectDone(page);

  await textBox(page).press('ControlOrMeta+a');
  await paste(page, '鳳凰來儀百獸率舞');
  await expect(page.locator('.documents-title')).toHaveValue('');
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await shownSource(page)).toBe('鳳凰來儀百獸率舞');
});
