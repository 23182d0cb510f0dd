import setUp from './glgame.js';

export default (work) => setUp(work, 256);
