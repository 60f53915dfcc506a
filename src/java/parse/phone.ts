const DOUBLE_QUOTES = /[“”„‟«»＂]/g;
const SINGLE_QUOTES = /[‘’‚‛＇]/g;

const PIECE = new RegExp(
  [
    // A comment, or a literal that ordinary quotes open and close.
    /(\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)')/,
    // A string that a phone's quote opens or closes.
    /["“”„‟«»＂](?:[^"“”„‟«»＂\\\n]|\\.)*["“”„‟«»＂]?/,
    /[‘’‚‛＇—–\u00A0]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/**
 * Puts back the quotes, the `--` and the spaces that a phone's keyboard turns into other
 * characters. Comments, and strings in ordinary quotes, stay as they are.
 */
export function undoPhoneTyping(text: string): string {
  return text.replace(PIECE, (piece, kept?: string) => {
    if (kept) return kept;
    const straight = piece.replace(DOUBLE_QUOTES, '"').replace(SINGLE_QUOTES, "'");
    return straight.replace(/[—–]/g, '--').replaceAll('\u00A0', ' ');
  });
}
