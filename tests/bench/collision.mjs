// The broad phase against flatbush and rbush, and the pair tests against sat and check2d.

import { benchBroadPhase } from './collision/broadPhase.mjs';
import { benchPairTests } from './collision/pairTests.mjs';
import { benchWorld } from './collision/world.mjs';

export default async function (report) {
  benchBroadPhase(report);
  benchPairTests(report);
  benchWorld(report);
}
