/** The bytes of a WAV file: `seconds` of a tone, as 16-bit mono at 44,100 Hz. */
export function makeWave(seconds) {
  const samples = new Int16Array(2 * Math.round(seconds * 22_050)).map((_, i) => 8000 * Math.sin(i / 9));
  const word = (name) => new Uint32Array(new TextEncoder().encode(name).buffer)[0];
  const { byteLength } = samples;
  const format = [word('fmt '), 16, 0x1_0001, 44_100, 88_200, 0x10_0002];
  const header = [word('RIFF'), 36 + byteLength, word('WAVE'), ...format, word('data'), byteLength];
  const words = new Uint32Array(header.length + byteLength / 4);
  words.set(header);
  words.set(new Uint32Array(samples.buffer), header.length);
  return new Uint8Array(words.buffer);
}
