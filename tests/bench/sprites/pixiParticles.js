import setUp from './pixi.js';

export default (work) => setUp(work, true);
