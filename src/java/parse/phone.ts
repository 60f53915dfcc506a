const DOUBLE_QUOTES = /[“”„‟«»＂]/g;
const SINGLE_QUOTES = /[‘’‚‛＇]/g;

const PIECE = new RegExp(
  [
    // A comment, or a literal that ordinary quotes open and close.
    /(\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)')/,
    // A string that a phone's quote opens or closes.
    /["“”„‟«»＂](?:[^"“”„‟«»＂\\\n]|\\.)*["“”„‟«»＂]?/,
    /[‘’‚‛＇—–\u00A0]/,
    // What a Chinese keyboard gives for brackets, commas and the like.
    /([\uFF01-\uFF5E\u3000])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/**
 * Puts back the quotes, the `--`, the spaces and the signs that a phone's keyboard turns into other
 * characters. Comments, and strings in ordinary quotes, stay as they are.
 */
export function undoPhoneTyping(text: string): string {
  return text.replace(PIECE, (piece, kept?: string, wide?: string) => {
    if (kept) return kept;
    if (wide) return wide.normalize('NFKC');
    const straight = piece.replace(DOUBLE_QUOTES, '"').replace(SINGLE_QUOTES, "'");
    return straight.replace(/[—–]/g, '--').replaceAll('\u00A0', ' ');
  });
}
