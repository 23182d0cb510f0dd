import setUp from './phaser.js';

export default (work) => setUp(work, true);
