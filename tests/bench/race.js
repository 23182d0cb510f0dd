// Timing for work that draws nothing. It runs in Node and in a page alike.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs the contenders in turn, round after round, and returns each one's typical time in ms. `prepare` runs untimed
 * before each round. A contender returns a number that sums up its answers, and all of them must agree on it.
 */
export function race(contenders, { warmUps, rounds, prepare = () => {}, typical = median, repeats = 1 }) {
  const names = Object.keys(contenders);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < warmUps + rounds; round++) {
    prepare();
    let expected;
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      const start = performance.now();
      let answer;
      for (let i = 0; i < repeats; i++) answer = contenders[name]();
      if (round >= warmUps) times[name].push((performance.now() - start) / repeats);
      expected ??= answer;
      if (!(Math.abs(answer - expected) <= 1e-6))
        throw new Error(`${name} answers ${answer}, and another ${expected}.`);
    }
  }
  return Object.fromEntries(names.map((name) => [name, typical(times[name])]));
}
