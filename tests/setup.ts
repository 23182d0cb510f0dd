import fc from 'fast-check';

// One fixed seed, so that a property that fails in CI fails the same way at home.
fc.configureGlobal({ seed: 20270102, numRuns: 200 });
