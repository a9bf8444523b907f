// The reader's card with their name on it, to print or save. The name is not kept.

import { fillCard } from "./card.js";
import { find } from "./script.js";

const sheet = /** @type {HTMLDialogElement} */ (find("#certificate"));
const name = /** @type {HTMLInputElement} */ (find("input", sheet));
const picture = /** @type {HTMLImageElement} */ (find("img", sheet));

const [WIDTH, PICTURE_HEIGHT, HEIGHT, MARGIN] = [1200, 550, 1310, 60];

function savePicture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff0bf";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.drawImage(picture, 0, 0, WIDTH, PICTURE_HEIGHT);
  pen.fillStyle = "#2a2440";
  /** @type {(text: string | null, font: string, place: {y: number, column?: number, columns?: number}) => void} */
  function write(text, font, { y, column = 0, columns = 1 }) {
    const room = (WIDTH - 2 * MARGIN) / columns;
    pen.font = `${font} system-ui, sans-serif`;
    pen.fillText(text ?? "", MARGIN + column * room, PICTURE_HEIGHT + y, room);
  }
  write(name.value || find("h2", sheet).textContent, "bold 60px", { y: 90 });
  write(`${find("h2", sheet).textContent} · ${find("time", sheet).textContent}`, "30px", { y: 140 });
  // The rule has a line to itself, and the rest go in pairs.
  const skipped = sheet.querySelector(".rule") ? 0 : 1;
  for (const [place, row] of [...sheet.querySelectorAll("dl > div")].entries()) {
    const index = place + skipped;
    const [y, across] = [230 + 140 * Math.ceil(index / 2), index === 0 ? {} : { column: (index + 1) % 2, columns: 2 }];
    write(find("dt", row).textContent, "30px", { y, ...across });
    write(find("dd", row).textContent, `bold ${index === 0 ? 32 : 44}px`, { y: y + 52, ...across });
  }
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: "hats-and-hydras.png" }).click();
}

/**
 * @param {import("./store.js").Store} store
 * @returns {() => void} shows it
 */
export function setUpCertificate(store) {
  find(".print", sheet).addEventListener("click", () => print());
  find(".save", sheet).addEventListener("click", savePicture);
  return () => {
    fillCard(sheet, store.progress);
    picture.src = /** @type {HTMLImageElement} */ (find(".card img")).src;
    find("time", sheet).textContent = new Date().toLocaleDateString(document.documentElement.lang, {
      dateStyle: "long",
    });
    sheet.showModal();
  };
}
