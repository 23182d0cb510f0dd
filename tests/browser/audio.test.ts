import { expect, test } from 'vitest';
import { useBrowser } from './harness.js';

const open = useBrowser({ args: ['--autoplay-policy=document-user-activation-required'] });

/** Seconds of a 500 Hz tone at half of full scale, as a WAV file. */
function tone(seconds) {
  const samples = Int16Array.from({ length: seconds * 16000 }, (_, i) => 16384 * Math.sin((i * Math.PI) / 16));
  const header = Buffer.from(
    'RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\x3e\0\0\0\x7d\0\0\x02\0\x10\0data....',
    'latin1',
  );
  header.writeUInt32LE(36 + samples.byteLength, 4);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

/** Runs in the page. It listens to what really leaves the two buses. */
async function setUp() {
  const game = kit.makeGame();
  await game.start();
  const [sound, music] = await Promise.all([
    glgame.loadSound(game, ['junk.ogg', 'tone.wav']),
    glgame.loadMusic(game, ['junk.ogg', 'tone.wav']),
  ]);
  const speakers = glgame.speakersOf(game.getAudio());
  const { context } = speakers;
  const ears = {};
  for (const bus of ['music', 'effects']) {
    const splitter = speakers[bus]
      .connect(new GainNode(context, { channelCountMode: 'explicit' }))
      .connect(new ChannelSplitterNode(context));
    ears[bus] = [0, 1].map((channel) =>
      splitter.connect(new AnalyserNode(context, { smoothingTimeConstant: 0 }), channel),
    );
  }
  const peak = (bus, channel = 0) => {
    const samples = new Float32Array(2048);
    ears[bus][channel].getFloatTimeDomainData(samples);
    return Math.round(Math.max(...samples) * 50) / 50 + 0;
  };
  const hertz = () => {
    const bins = new Float32Array(1024);
    ears.effects[0].getFloatFrequencyData(bins);
    return Math.round((bins.indexOf(Math.max(...bins)) * context.sampleRate) / 2048 / 100) * 100;
  };
  Object.assign(window, { game, sound, music, context, peak, hertz, audio: game.getAudio() });
}

// Playwright's own evaluate counts as a gesture, so these tests go through the protocol, which need not.
async function start() {
  const page = await open({
    body: '<canvas></canvas>',
    files: { 'tone.wav': tone(30), 'junk.ogg': 'junk', 'junk.mp3': 'junk' },
  });
  const session = await page.context().newCDPSession(page);
  const run = async (script) => {
    const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
      expression: `(${script})()`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  };
  const soon = (script) => expect.poll(() => run(script), { timeout: 15_000 });
  await run(setUp);
  const unlock = async () => {
    await page.mouse.click(5, 5);
    await soon(() => context.state).toBe('running');
  };
  return { page, run, soon, unlock };
}

test('effects before the first gesture are dropped, and music starts with it', async () => {
  const { run, soon, unlock } = await start();
  const state = await run(() => {
    for (let i = 0; i < 20; i++) sound.play();
    music.play();
    return context.state;
  });
  expect(state).toBe('suspended');
  await unlock();
  await soon(() => peak('music')).toBe(0.5);
  expect(await run(() => peak('effects'))).toBe(0);
});

test('the effect that answers the very first key is heard', async () => {
  const { page, run, soon } = await start();
  await run(() => addEventListener('keydown', () => sound.play(1, 1, -1)));
  await page.keyboard.press('Space');
  await soon(() => peak('effects')).toBe(0.5);
});

test('volume, pitch, pan, overlap, the three volumes and mute', async () => {
  const { run, soon, unlock } = await start();
  await unlock();
  await run(() => Object.assign(window, { voice: sound.play(0.8, 2, -1) }) && music.play());
  await soon(() => [peak('effects', 0), peak('effects', 1), hertz()]).toEqual([0.4, 0, 1000]);
  await run(() => void sound.play(0.4, 1, 1));
  await soon(() => [peak('effects', 0), peak('effects', 1)]).toEqual([0.4, 0.2]);
  await run(() => void Object.assign(audio, { masterVolume: 0.5, effectsVolume: 0.5, musicVolume: 0.8 }));
  await soon(() => [peak('effects'), peak('music')]).toEqual([0.1, 0.2]);
  await run(() => void Object.assign(audio, { muted: true }));
  await soon(() => [peak('effects'), peak('music')]).toEqual([0, 0]);
  await run(() => Object.assign(audio, { muted: false }) && voice.stop());
  await soon(() => [peak('effects'), peak('music')]).toEqual([0, 0.2]);
});

test('a volume, pitch or pan that is not finite does not stop the game', async () => {
  const { run, soon, unlock } = await start();
  await unlock();
  await run(() => {
    for (const odd of [NaN, Infinity, -Infinity]) sound.play(odd, odd, odd).stop();
    sound.play(NaN);
    sound.play(1, 1, -Infinity);
  });
  await soon(() => [peak('effects', 0), peak('effects', 1)]).toEqual([0.5, 0]);
});

test('finish ends the stream of music that was loaded twice', async () => {
  const { run, soon, unlock } = await start();
  await unlock();
  await run(async () => {
    const { play } = Audio.prototype;
    Audio.prototype.play = function () {
      window.element = this;
      return play.call(this);
    };
    (await glgame.loadMusic(game, ['junk.ogg', 'tone.wav'])).play();
  });
  await soon(() => peak('music')).toBe(0.5);
  await run(() => game.finish());
  expect(await run(() => [element.paused, element.src, music.playing])).toEqual([true, '', false]);
});

test('music pauses, goes on, and fades', async () => {
  const { run, soon, unlock } = await start();
  await unlock();
  await run(() => music.play(8));
  await soon(() => peak('music') > 0 && peak('music') < 0.4).toBe(true);
  await run(() => music.pause());
  await soon(() => [peak('music'), music.playing]).toEqual([0, false]);
  await run(() => music.play());
  await soon(() => peak('music')).toBe(0.5);
  await run(() => music.fadeTo(0.2, 0.3));
  await soon(() => peak('music')).toBe(0.1);
  await run(() => Object.assign(music, { volume: 1 }).stop(8));
  await soon(() => peak('music') > 0.1 && peak('music') < 0.48).toBe(true);
  await run(() => music.play());
  await soon(() => peak('music')).toBe(0.5);
});

test('music loops unless it is told not to', async () => {
  const { run, soon, unlock } = await start();
  await unlock();
  await run(async () => {
    const load = (query) => glgame.loadMusic(game, `/demos/glider/assets/star.wav?${query}`);
    Object.assign(window, { again: await load(1), once: Object.assign(await load(2), { looping: false }) });
    again.play();
    once.play();
  });
  await soon(() => once.playing).toBe(false);
  await soon(() => peak('music') < 0.06).toBe(true);
  await soon(() => again.playing && peak('music') > 0.06).toBe(true);
});

test('sound stops while the page is hidden and comes back, and after an interruption it returns on a gesture', async () => {
  const { run, soon, unlock } = await start();
  await unlock();
  await run(() => music.play());
  await soon(() => peak('music')).toBe(0.5);
  await run(() => kit.setHidden(true));
  await soon(() => context.state).toBe('suspended');
  await run(() => sound.play() && kit.setHidden(false));
  await soon(() => [context.state, peak('music'), peak('effects')]).toEqual(['running', 0.5, 0]);
  // As a phone call does, this stops the context behind the engine's back.
  await run(() => context.suspend());
  await unlock();
  await run(() => void sound.play(1, 1, -1));
  await soon(() => [peak('music'), peak('effects')]).toEqual([0.5, 0.5]);
});

test('if no listed format works, the error lists each with its cause', async () => {
  const { run } = await start();
  const errors = await run(() =>
    Promise.all(
      ['loadSound', 'loadMusic'].map((load) =>
        kit.errorOf(() => glgame[load](game, ['junk.ogg', 'gone.m4a', 'junk.mp3'])),
      ),
    ),
  );
  for (const error of errors)
    expect(error).toMatch(/junk\.ogg.*cannot decode.*\n.*gone\.m4a.*404.*\n.*junk\.mp3.*cannot decode/);
});
