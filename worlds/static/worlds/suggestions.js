// What could be typed at the caret: a function, an id for its argument, or a joining word.

const JOINERS = [
  { label: "and", hint: "both must hold", text: "and " },
  { label: "or", hint: "either will do", text: "or " },
];
const NOT = { label: "not", hint: "the opposite of what follows", text: "not " };

export function suggest(before, after, language, { functions, ids }) {
  const word = before.match(/\w*$/)[0];
  const earlier = before.slice(0, before.length - word.length).toLowerCase();
  const [, name, written] = earlier.match(/(\w+)\s*\(([^()]*)$/) ?? [];
  const open = functions[language].find((each) => each.name === name);
  const options = open
    ? argumentOptions(open, written.split(",").length - 1, ids, after)
    : wordOptions(functions[language], language, earlier, word, after);
  return { word, options: matching(options, word.toLowerCase()), isArgument: Boolean(open) };
}

function argumentOptions({ kinds, required }, position, ids, after) {
  const isClosed = /^\w*\s*[,)]/.test(after);
  const ending = isClosed ? "" : position + 1 < required ? ", " : ")";
  return (ids[kinds[position]] ?? []).map(([id, name]) => ({
    label: id,
    hint: name === id ? "" : name,
    text: id + ending,
  }));
}

function wordOptions(functions, language, earlier, word, after) {
  const followsATest = /[\w)]\s*$/.test(earlier) && !/\b(and|or|not)\s+$/.test(earlier);
  if (language === "condition" && followsATest) return /\s$/.test(earlier) ? JOINERS : [];
  const followsACall = /\)[^\S\n]*$/.test(earlier);
  if (followsACall && (!word || language === "verb")) return [];
  if (!word && /[<>=+-]\s*$/.test(earlier)) return [];
  const calls = functions.map(({ name, kinds, shape, meaning }) => ({
    label: shape,
    hint: meaning,
    text: (followsACall ? "; " : "") + name + (kinds.length && !/^\w*\(/.test(after) ? "(" : ""),
  }));
  return language === "condition" ? [...calls, NOT] : calls;
}

function matching(options, word) {
  const starts = options.filter(({ label }) => label.startsWith(word));
  const holds = ({ label, hint }) => word.length > 1 && `${label} ${hint}`.toLowerCase().includes(word);
  return [...new Set([...starts, ...options.filter(holds)])];
}
