// node demos/castle/makeLevels.mjs    writes the Tiled maps and tilesets into assets/, from the sketches below.
//
// The game reads only the Tiled files, so a level can be edited in Tiled instead. Running this again overwrites them.
//
//     #  earth     / \  slopes     -  one-way plank     ^  spikes     T  tree      S  start     G  goal     L  lantern
//     o  coin      b  beetle       u  burr              m  moth       s  spring    H, V  a lift, along its . or : trail

import { writeFileSync } from 'node:fs';

const LEVELS = [
  {
    tileset: 'meadow',
    sky: { high: '4aa8ec', low: 'dff5f2', sun: 'fffbe0', motes: 'ffffff' },
    tints: ['ffffff', 'b4dde6', '93d1b4', '62b58c'],
    castle: 2.2,
    sketch: String.raw`
                                                        ooo
                                          ooo          -----                 |
                                         -----                               |
                                 o                                           |
                  ooo           o o    ----         s            ooo         |
  T              /####\   T                        ###    b  T          L    |
     S    o o   /######\     b            b      #######################.####|
################################   ################################   #######|

                                   o o o                                     |
                                  -------        m                           |
                          ooo                            ooo                 |
             o o o             V:                       /####\          T    |
   T                      T           b     ###   ###  /######\   b        G      T      |
       H.........       #####      ######   ###   ###########################################|
####                 ########      ######   ###   ###########################################|`,
  },
];
