// Runs test pages in a browser that Playwright cannot drive, with no driver at all.
//
// The browser is started on one page, remote.js, which keeps asking the test's server for a task. Each test page is a
// frame in it. What comes out has the few methods of a Playwright browser that tests of pixels use.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { json } from 'node:stream/consumers';

const FIREFOX_SETTINGS = {
  'webgl.force-enabled': true,
  'media.autoplay.default': 0,
  'browser.shell.checkDefaultBrowser': false,
  'browser.preonboarding.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.max_script_run_time': 0,
  // Offline, it still reaches this machine, and leaves its makers' services alone.
  'network.dns.disabled': true,
};

/** For each browser: its program and arguments, given an empty folder for its profile. */
const COMMANDS = {
  firefox(profile) {
    const lines = Object.entries(FIREFOX_SETTINGS).map(([name, value]) => `user_pref("${name}", ${value});`);
    writeFileSync(`${profile}/user.js`, lines.join('\n'));
    return [process.env.FIREFOX_PATH ?? 'firefox-esr', '--no-remote', '--profile', profile];
  },
  webkit() {
    const places = readdirSync('/usr/lib').map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
    return [process.env.WEBKIT_PATH ?? places.find(existsSync) ?? 'MiniBrowser'];
  },
};

/** Starts the browser called `name` on `origin`, whose server must pass requests for /remote/ to `answer`. */
export async function launchRemote(name, origin) {
  const profile = mkdtempSync(`${tmpdir()}/glgame-browser-`);
  const [program, ...args] = COMMANDS[name](profile);
  const env = { ...process.env, HOME: profile };
  const child = spawn(program, [...args, `${origin}/tests/others/remote.html`], {
    env,
    stdio: 'ignore',
    detached: true,
  });
  await once(child, 'spawn').catch(() => {
    throw new Error(`${program} was not found. On Debian: sudo apt-get install firefox-esr webkit2gtk-driver`);
  });

  const tasks = [];
  const pending = new Map();
  let waiting = null;
  let count = 0;
  const deliver = () => {
    if (!waiting || tasks.length === 0) return;
    waiting.end(JSON.stringify(tasks.shift()));
    waiting = null;
  };
  const ask = (task) =>
    new Promise((resolve) => {
      pending.set(++count, resolve);
      tasks.push({ ...task, id: count });
      deliver();
    });

  function newPage({ viewport = { width: 1280, height: 720 } }) {
    const frame = `frame${++count}`;
    const page = {
      async call(action, ...args) {
        const { value, failure, errors } = await ask({ frame, action, args });
        for (const message of errors) page.onError({ message });
        if (failure) throw new Error(failure);
        return value;
      },
      onError: null,
      on: (_, listener) => Object.assign(page, { onError: listener }),
      goto: (address) => page.call('open', address, viewport),
      evaluate: (script, argument) => page.call('evaluate', `(${script})(${JSON.stringify(argument)})`),
      context: () => ({ close: () => page.call('close') }),
    };
    return page;
  }

  return {
    async answer(request, response) {
      if (request.method === 'POST') {
        const result = await json(request);
        pending.get(result.id)(result);
        response.end();
      } else {
        waiting = response;
        deliver();
      }
    },
    newContext: async (options) => ({ newPage: async () => newPage(options) }),
    async close() {
      // Its helper processes are in its group.
      process.kill(-child.pid, 'SIGKILL');
      await once(child, 'exit');
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
