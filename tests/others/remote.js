// Runs in the other browser: fetches tasks, does each in a frame, and posts what came of it.

const frames = {};
const errors = {};

const ACTIONS = {
  open(name, address, { width, height }) {
    frames[name] = Object.assign(document.createElement('iframe'), { src: address, width, height });
    // A frame that is out of view gets no animation frames.
    frames[name].style.cssText = 'position:fixed;left:0;top:0;border:0';
    errors[name] = [];
    document.body.append(frames[name]);
    return new Promise((resolve) => {
      frames[name].onload = () => {
        const page = frames[name].contentWindow;
        page.addEventListener('error', ({ error, message }) => errors[name].push(error?.message ?? message));
        page.addEventListener('unhandledrejection', ({ reason }) => errors[name].push(reason.message));
        resolve();
      };
    });
  },
  evaluate: (name, script) => new frames[name].contentWindow.Function(`return ${script}`)(),
  close: (name) => frames[name].remove(),
};

async function perform({ id, frame, action, args }) {
  const result = { id };
  try {
    result.value = await ACTIONS[action](frame, ...args);
  } catch (error) {
    result.failure = `${error}\n${error.stack}`;
  }
  result.errors = errors[frame].splice(0);
  await fetch('/remote/', { method: 'POST', body: JSON.stringify(result) });
}

for (;;) perform(await (await fetch('/remote/', { cache: 'no-store' })).json());
