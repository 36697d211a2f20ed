import { test } from './support/host.ts';
import { expect, paste, saveData, textBox } from './support/test.ts';
import { append, begin, button, CHINESE, downloaded, expectDone, marks } from './support/work.ts';

const WEIGHTS = '**/lzh/weights.*.bin';
const ENGINE_SCRIPT = '**/assets/worker-*.js';

/** Runs `patch` in each of the engine's workers before its own code. */
async function patchWorker(context, patch, ...values) {
  await context.route(ENGINE_SCRIPT, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `(${patch})(...${JSON.stringify(values)});\n${await response.text()}`,
    });
  });
}

async function choose(page, backend) {
  await button(page, /^Backend/).click();
  await page.getByRole('combobox', { name: 'Backend' }).selectOption(backend);
  await page.keyboard.press('Escape');
}

const engineWorker = (page) => page.workers().findLast((worker) => /\/worker-/.test(worker.url()));

/** The text as a sound engine marks it. */
let sound;

test.beforeAll(async ({ browser }) => {
  const page = await browser.newPage();
  await saveData(page.context());
  await begin(page);
  sound = await textBox(page).innerText();
  await page.close();
});

const SPOILERS = {
  truncated: (bytes) => bytes.subarray(0, bytes.length >> 1),
  corrupt: (bytes) => bytes.fill(7, 5000, 5004),
};

for (const [name, spoil] of Object.entries(SPOILERS)) {
  test(`a ${name} model gives a message and no marks, until a sound one comes`, async ({ page, context }) => {
    await context.route(WEIGHTS, async (route) =>
      route.fulfill({ body: spoil(await (await route.fetch()).body()) }),
    );
    await page.goto('./');
    await paste(page, CHINESE);
    await expect(page.getByRole('alert')).toContainText('incomplete or damaged');
    await expect(textBox(page)).toHaveText(CHINESE);
    await context.unroute(WEIGHTS);
    await button(page, 'Try again').click();
    await expect(textBox(page)).toHaveText(sound);
  });
}

test('a browser that is too old is told which are new enough', async ({ page }) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Firefox 127');
  await expect(textBox(page)).toHaveCount(0);
});

test('a worker that cannot start gives a message', async ({ page, context }) => {
  await context.route(ENGINE_SCRIPT, (route) => route.abort());
  await page.goto('./');
  await paste(page, CHINESE);
  await expect(page.getByRole('alert')).toContainText('could not be started again');
  await expect(textBox(page)).toHaveText(CHINESE);
});

test('losing the server early in a first visit gives a message, and a retry that keeps the text', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await expect(textBox(page)).toBeVisible();
  await context.setOffline(true);
  await paste(page, CHINESE);
  await button(page, 'Documents').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await button(page, 'Try again').click();
  await expect(page.getByText('still cannot be reached')).toBeVisible();
  await context.setOffline(false);
  await button(page, 'Try again').click();
  await expect(textBox(page)).toHaveText(sound);
});

test('a worker that dies without a word, in the middle of a call, is replaced', async ({ page }) => {
  await begin(page, CHINESE.slice(0, 11));
  await engineWorker(page).evaluate(() => {
    globalThis.postMessage = () => close();
  });
  await append(page, CHINESE.slice(11));
  await expect(textBox(page)).toHaveText(sound);
});

test('a long text gets the same marks from a pool of workers as when the pool dies', async ({
  browser,
  host,
}) => {
  const text = Array.from({ length: 600 }, (_, index) => String.fromCodePoint(0x4e00 + index) + CHINESE).join(
    '',
  );
  const script = [...host.files.keys()].find((path) => path.includes('pool-worker'));
  const results = [];
  for (const body of [host.files.get(script), 'throw new Error("dead")']) {
    host.files.set(script, body);
    host.requested.length = 0;
    const page = await browser.newPage();
    await saveData(page.context());
    await patchWorker(page.context(), () =>
      Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }),
    );
    await begin(page, text, host.url);
    expect(host.requested).toContain(script);
    await button(page, 'Download').click();
    results.push(await downloaded(button(page, 'Text with marks')));
    await page.close();
  }
  expect(results[0].length).toBeGreaterThan(text.length);
  expect(results[1]).toBe(results[0]);
});

for (const [backend, name] of [
  ['webgpu', 'WebGPU'],
  ['webgl', 'WebGL'],
]) {
  test(`${name} can be chosen, is remembered, and gives way to wasm when it is lost`, async ({
    page,
    context,
  }) => {
    await patchWorker(context, () => {
      const losers = [];
      globalThis.loseGpu = () => losers.forEach((lose) => lose());
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function (options) {
        const device = await requestDevice.call(this, options);
        losers.push(() => device.destroy());
        return device;
      };
      const { getContext } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (...values) {
        const gl = getContext.apply(this, values);
        losers.push(() => gl?.getExtension('WEBGL_lose_context')?.loseContext());
        return gl;
      };
    });
    await page.goto('./');
    await choose(page, backend);
    await page.reload();
    await paste(page, CHINESE.slice(0, 11));
    await expectDone(page, 60_000);
    await expect(button(page, `Backend: ${name}`)).toBeVisible();
    await expect(marks(page)).not.toHaveCount(0);

    await engineWorker(page).evaluate(() => globalThis.loseGpu());
    await append(page, CHINESE.slice(11));
    await expect(page.getByText(`${name} stopped working`)).toBeVisible();
    await expect(button(page, 'Backend: WebAssembly')).toBeVisible();
    await expect(textBox(page)).toHaveText(sound);
  });
}

test('a GPU that fails the known-answer check is not used', async ({ page, context }) => {
  await patchWorker(context, () => {
    const { createShaderModule } = GPUDevice.prototype;
    GPUDevice.prototype.createShaderModule = function (module) {
      return createShaderModule.call(this, {
        ...module,
        code: module.code.replace('pinned(a * b)', 'pinned(1.1 * a * b)'),
      });
    };
  });
  await page.goto('./');
  await choose(page, 'webgpu');
  await paste(page, CHINESE);
  await expect(page.getByText('WebGPU gave a wrong answer')).toBeVisible({ timeout: 60_000 });
  await expect(textBox(page)).toHaveText(sound);
});
