import setUp from './glgame.js';

export default (work) => setUp({ ...work, file: '4096.json', size: 4096 });
