import { phrases } from "../figure/words.js";
import { colorName } from "./colors.js";

/**
 * What a screen reader says of someone in a line. It holds no more than the picture shows.
 * @param {import("../figure/words.js").Words} say
 * @param {string} name
 * @param {{hat?: import("./art.js").Headwear, note?: string | false, word?: number, saved?: boolean}} person
 */
export const described = (say, name, { hat, note, word, saved }) =>
  phrases(
    name,
    hat === "hidden" && say("prisoner.hidden"),
    typeof hat === "number" && say("prisoner.hat", { color: colorName(say, hat) }),
    note,
    word !== undefined && say("prisoner.said", { color: colorName(say, word) }),
    saved !== undefined && say(saved ? "prisoner.freed" : "prisoner.caught"),
  );
