// Command lines, as a shell would part them.

/** @type {(line: string) => { words: string[], target?: string }} `target` follows a ">". */
export function parseCommand(line) {
  // Word processors and slides turn quotes and two dashes into others.
  const plain = line
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/(^|\s)[–—]/g, "$1--")
    .replace(/\\\n/g, " ");
  /** @type {string[]} */
  const pieces = plain.match(/(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\>|])+|\S/g) ?? [];
  if (pieces.some((piece) => /^['"]$/.test(piece))) throw new Error("A quote is not closed; close it.");
  if (pieces.includes("|")) throw new Error("There are no pipes here. Write the output to a file, with > NAME.");
  const words = pieces.map((piece) => piece.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3"));
  const arrow = pieces.indexOf(">");
  if (arrow >= 0 && arrow !== words.length - 2) throw new Error("One file's name must follow the >, at the end.");
  const target = arrow < 0 ? undefined : words.splice(arrow)[1];
  if (words[0] === "$") words.shift();
  if (/^(\.\/)?podsim$/.test(words[0] ?? "")) words.shift();
  return { words, target };
}

/** @type {(words: string[]) => string} */
export const commandLine = (words) =>
  words.map((word) => (/^[\w.,:=+@%/-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(" ");
