// Straight quotation marks are drawn curled. The text itself is left as it was told, so that
// copying, finding and pinning it still match the record.

import { element } from "./dom.js";

const CURLS = { '"': "“”", "'": "‘’" };
const BEFORE_AN_OPENING = /(^|[\s([{])["']?$/;
const AFTER_A_DASH = /[—–]$/;

/** The nodes of a range of an English sentence. */
export function curled(text, start, end) {
  return [...text.slice(start, end).matchAll(/["']|[^"']+/g)].map(({ 0: piece, index: within }) => {
    const index = start + within;
    if (!Object.hasOwn(CURLS, piece)) return piece;
    const opening = opens(text.slice(0, index), text.slice(index + 1));
    return element("span", { "data-curl": CURLS[piece][opening ? 0 : 1] }, piece);
  });
}

function opens(before, after) {
  return AFTER_A_DASH.test(before) ? /^\p{L}/u.test(after) : BEFORE_AN_OPENING.test(before);
}
