// The reader's card with their name on it, to print or save. The name is not kept.

import { achievements, fillCard } from "./replies.js";
import { find } from "./script.js";

const sheet = /** @type {HTMLDialogElement} */ (find("#certificate"));
const name = /** @type {HTMLInputElement} */ (find("input", sheet));

const [WIDTH, MARGIN, PITCH] = [1200, 70, 64];

function savePicture() {
  const rows = [...sheet.querySelectorAll("dl > div")].map((row) =>
    [...row.children].map((cell) => cell.textContent).join(": "),
  );
  const lines = [name.value, find("time", sheet).textContent, "", ...rows];
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: (lines.length + 3.5) * PITCH,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff0bf";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#2a2440";
  for (const [index, line] of [find("h2", sheet).textContent, ...lines].entries()) {
    pen.font = `${index < 2 ? "bold 52px" : "38px"} system-ui, sans-serif`;
    pen.fillText(line ?? "", MARGIN, (index + 2) * PITCH, WIDTH - 2 * MARGIN);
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
    const { done, unaided, best } = achievements(store.progress);
    fillCard(sheet, [done, unaided, best]);
    find("time", sheet).textContent = new Date().toLocaleDateString(document.documentElement.lang, {
      dateStyle: "long",
    });
    sheet.showModal();
  };
}
