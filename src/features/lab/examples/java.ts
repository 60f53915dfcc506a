import { PHONE_WIDTH } from '../../../classroom/java/phone-rows.js';

/** `Type variable = new Type(…);`, in lines that fit a phone. Strings must be `labText`. */
export function declaration(
  type: string,
  variable: string,
  args: readonly (string | number | boolean)[],
): string[] {
  const literals = args.map((value, index) => {
    const literal = typeof value === 'string' ? `"${value}"` : String(value);
    return literal + (index < args.length - 1 ? ',' : ');');
  });
  return [...wrapped([`${type} ${variable} =`, `new ${type}(`], ''), ...wrapped(literals, '  ')];
}

/** Joins the pieces, and starts an indented line for one that does not fit. */
function wrapped([first = '', ...rest]: readonly string[], indent: string): string[] {
  const lines: string[] = [];
  let line = indent + first;
  for (const piece of rest) {
    if (line.length + 1 + piece.length <= PHONE_WIDTH) line += ` ${piece}`;
    else {
      lines.push(line);
      line = `  ${piece}`;
    }
  }
  return [...lines, line];
}

export function printing(expression: string): string[] {
  const line = `System.out.println(${expression});`;
  return line.length <= PHONE_WIDTH ? [line] : ['System.out.println(', `  ${expression});`];
}

/** `// subject: remark`, on two lines if a phone needs that. */
export function comment(subject: string, remark: string): string[] {
  const line = `// ${subject}: ${remark}`;
  return line.length <= PHONE_WIDTH ? [line] : [`// ${subject}:`, `//   ${remark}`];
}
