// The system's Firefox and WebKit. Playwright drives only its own builds of those, so each has a small driver here.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { programPath } from './chromium.js';

const WINDOW = { width: 900, height: 800 };

async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...given) => page.evaluate(script, ...given),
    async drag(points) {
      await page.mouse.move(points[0].x, points[0].y);
      await page.mouse.down();
      for (const { x, y } of points.slice(1)) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so it is given a screen of its own. It speaks the W3C's WebDriver. */
async function startWebKit(driver) {
  const port = await freePort();
  const server = spawn('xvfb-run', ['--auto-servernum', driver, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const request = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => send('/status')).toPass({ timeout: 30_000 });
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, WINDOW);
  const act = (type, actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    drag(points) {
      const [first, ...rest] = points.map((point) => ({ type: 'pointerMove', ...point }));
      return act('pointer', [
        first,
        { type: 'pointerDown', button: 0 },
        ...rest,
        { type: 'pointerUp', button: 0 },
      ]);
    },
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
    close: () => send(session, undefined, 'DELETE').finally(() => process.kill(-server.pid)),
  };
}

export const OTHER_BROWSERS = [
  { name: 'Firefox', program: programPath('firefox-esr', 'firefox'), start: startFirefox },
  { name: 'WebKit', program: programPath('xvfb-run') && programPath('WebKitWebDriver'), start: startWebKit },
];
