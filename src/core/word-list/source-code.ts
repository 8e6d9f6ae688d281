type Named = [name: string, text: string];

/** Comments are matched too, so that an apostrophe in one opens no string. An unclosed string runs to its line's end. */
const TOKEN = new RegExp(
  [
    /(?<![^\s,;])(?:\/\/|#|--).*|\/\*[\s\S]*?(?:\*\/|$)/u,
    /("""|\x27{3}|`)(?<block>[\s\S]*?)(?:\1|$)/u,
    /[%~]w[([](?<spaced>[^)\]]*)/u,
    /(?:\bu)?"(?<double>(?:[^"\\\n]|\\.)*)"?/u,
    /(?<![\p{L}\p{N}])u?'(?<single>(?:[^'\\\n]|\\.|'')*)'?/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
const ELEMENT = /<([\w:]+)(?:\s[^<>]*)?>([^<>]+)<\/\1>/g;
const OPENS_STRINGS = /(?:[[{(=]|default|return|[{,]\s*\w+:)$/;
const LAST_NAME = /([\p{L}_]+)\d*(?::[^=]*=|=[^=]*|\P{L}*)$/u;
const ESCAPES = /(?:\\u[\da-f]{4}|\\[^\dux\n])+/gi;
const ENOUGH_STRINGS = 25;

/** The strings of a program, or the texts of markup, by the name before them. Nothing if the text is neither. */
export async function stringsInCode(text: string): Promise<object | undefined> {
  const elements = text.startsWith('<') ? [...text.matchAll(ELEMENT)] : [];
  if (elements.length > 2) return byName(elements.map(([, tag = '', content = '']) => [tag, content]));

  const strings: Named[] = [];
  let [name, code, end, isProgram] = ['', '', 0, false];
  for (const { 0: token, groups: { block, spaced, double, single } = {}, index } of text.matchAll(TOKEN)) {
    code += text.slice(end, index);
    end = index + token.length;
    const string = block ?? spaced ?? double ?? single?.replaceAll("''", "'");
    if (string === undefined) continue;
    const before = code.trimEnd().slice(-80);
    code = '';
    isProgram ||= OPENS_STRINGS.test(before) || (block ?? spaced) !== undefined;
    const isKey = /^ *(?::|=>)/.test(text.slice(end, end + 4));
    name = isKey ? string : (LAST_NAME.exec(before)?.[1] ?? name);
    if (!isKey) strings.push([name, string]);
  }
  // One ("nickname") does not make a program of a plain list.
  const lettersOutside = text.replace(TOKEN, '').replace(/\P{L}/gu, '').length;
  const isPlain = 4 * strings.map(([, string]) => string).join().length < lettersOutside;
  if (!isProgram || (isPlain && strings.length < Math.max(ENOUGH_STRINGS, text.split('\n').length / 10)))
    return undefined;

  const { default: json5 } = await import('json5');
  return byName(strings.map(([key, string]) => [key, string.replace(ESCAPES, (run) => json5.parse(`"${run}"`))]));
}

function byName(strings: Named[]): object {
  const groups = new Map<string, string[]>(strings.map(([name]) => [name, []]));
  for (const [name, string] of strings) groups.get(name)?.push(string);
  return Object.fromEntries([...groups].map(([name, group]) => [name, group.length > 1 ? group : group[0]]));
}
