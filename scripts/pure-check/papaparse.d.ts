// Papa Parse's own types bring all of Node's with them, which would make this check pass whatever the code used.
declare const Papa: {
  parse<Row>(text: string, config: { delimiter: string; newline: string }): { data: Row[]; errors: unknown[] };
  unparse(rows: string[][], config: { quotes: boolean; escapeFormulae: RegExp }): string;
};
export default Papa;
