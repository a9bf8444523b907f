// Well-known monsters. Their names are in the catalogues, under "gallery.".

export const GALLERY = /** @type {const} */ ([
  ["classic", "3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H"],
  ["dragon", "100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H; dies=on-last-cut"],
  ["cousin", "100H; 15H:24H; 17H:2H; 19H:13H; 5H:17H; dies=on-last-cut"],
  ["swords", "100H; 21H:0; 4H:1985H; dies=on-last-cut"],
  ["chameleons", "13H15T17W; 1H1T:2W; 1H1W:2T; 1T1W:2H; goal=45H; goal=45T; goal=45W"],
  ["trap", "10H8T; 3T:1T; 3H:4H3T; 1H:0"],
  ["beast", "2H2T2W4L; 2H:1W; 1T:1H1L; 1W:1H; 3L:1T; 2W2L:0"],
  ["halves", "2022H; H/2+1H:0; H/3+2H:0; H/4+3H:0"],
  ["trillion", "1000000000000H1000000000000T; 1H:1H; 2H:0; 1T:2T; 2T:1H"],
]);
