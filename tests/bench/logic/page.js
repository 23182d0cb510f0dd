import * as Phaser from 'phaser';
import * as pixi from 'pixi.js';
import { little } from '../startLittle.js';
import { startPhaser } from '../startPhaser.js';
import { timeWork } from './index.js';

export default async function setUp() {
  little.setHeadlessMode(true);
  const { scene } = await startPhaser();
  return (name, count) => timeWork(name, count, { Phaser, scene, pixi, little });
}
