// Draws *emphasis* as emphasis. Marks pair as they do in worlds/spec/marks.py, and text stays text.

import { element } from "./dom.js";

const MARK = /(?<!\*)\*{1,3}(?!\*)|(?<!_)_{1,2}(?!_)/g;
const STARTS_A_WORD = /^[\p{L}\p{N}]/u;
const ENDS_A_WORD = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}]$/u;
const CAN_BE_EMPHASISED = /^(?:[^\s,;:!?).]|\.\.)/;
const ENDS_A_SENTENCE = /[.!?…。！？"”»」]$/;

/** The nodes of a quoted passage, which may have been cut in the middle of an emphasis. */
export function emphasised(passage) {
  return drawSentences([passage], { cutBefore: true, cutAfter: true })[0];
}

/**
 * The nodes of each sentence of a paragraph, since a pair of marks may span several.
 * `drawText` is given a sentence without its marks, and the range of it to draw.
 */
export function drawSentences(texts, { drawText = plainText, ...cuts } = {}) {
  const { marks, open } = pairedMarks(texts, cuts);
  return texts.map((text, sentence) => {
    const runs = [];
    let [plain, from] = ["", 0];
    const addRun = (to) => {
      runs.push({ start: plain.length, end: plain.length + to - from, styles: new Set(open.map(tagOf)) });
      plain += text.slice(from, to);
    };
    for (const { offset, mark, opens } of marks.filter((each) => each.sentence === sentence)) {
      addRun(offset);
      from = offset + mark.length;
      if (opens) open.push(mark);
      else open.splice(open.lastIndexOf(mark), 1);
    }
    addRun(text.length);
    return runs
      .filter(({ start, end }) => start < end)
      .flatMap(({ start, end, styles }) =>
        [...styles].reduce((nodes, tag) => [element(tag, {}, ...nodes)], drawText(plain, start, end)),
      );
  });
}

/** The marks that count, in order, and those that are open before the text begins. */
function pairedMarks(texts, { cutBefore, cutAfter }) {
  const [marks, unclosed, open] = [[], [], []];
  texts.forEach((text, sentence) => {
    for (const { 0: run, index } of text.matchAll(MARK)) {
      const [before, after] = [text.slice(0, index), text.slice(index + run.length)];
      const canClose = /\S$/.test(before) && !(run[0] === "_" && STARTS_A_WORD.test(after));
      for (const [mark, offset] of splitRun(run, index, after)) {
        const partner = canClose ? unclosed.findLastIndex((each) => each.mark === mark) : -1;
        const opens = partner < 0 && CAN_BE_EMPHASISED.test(after) && !ENDS_A_WORD.test(before);
        if (opens) unclosed.push({ sentence, offset, mark, opens });
        else if (partner >= 0) unclosed.splice(partner, 1);
        else if (cutBefore && ENDS_A_SENTENCE.test(before)) open.push(mark);
        else continue;
        marks.push(opens ? unclosed.at(-1) : { sentence, offset, mark, opens });
      }
    }
  });
  return { marks: marks.filter((each) => cutAfter || !unclosed.includes(each)), open };
}

/** Three asterisks are two marks, which may be closed apart. */
function splitRun(run, offset, after) {
  if (run !== "***") return [[run, offset]];
  const [first, second] = STARTS_A_WORD.test(after) ? ["**", "*"] : ["*", "**"];
  return [[first, offset], [second, offset + first.length]];
}

function tagOf(mark) {
  return mark.length > 1 ? "strong" : "em";
}

function plainText(text, start, end) {
  return [text.slice(start, end)];
}
