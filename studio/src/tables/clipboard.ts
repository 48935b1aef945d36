// Cells as spreadsheets put them on the clipboard: tabs between cells, and a line for each row.

const QUOTED = /"((?:[^"]+(?="))?(?:""[^"]*)*)"(?=[\t\n]|$)/y;
const PLAIN = /[^\t\n]*/y;

/**
 * A spreadsheet quotes a cell only if it holds a tab, a line break or a quote. So the quotes of
 * `"D4"` were typed, and they are kept.
 */
export function pastedCells(pasted: string): string[][] {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const rows: string[][] = [[]];
  for (let at = 0; at <= text.length; at++) {
    QUOTED.lastIndex = PLAIN.lastIndex = at;
    const quoted = QUOTED.exec(text);
    const isQuoted = quoted && /["\t\n]/.test(quoted[1]);
    const written = isQuoted ? quoted[0] : PLAIN.exec(text)![0];
    rows.at(-1)!.push(isQuoted ? quoted[1].replaceAll('""', '"') : written);
    at += written.length;
    if (text[at] === "\n") rows.push([]);
  }
  return rows;
}

export function copiedText(cells: string[][]): string {
  const written = (cell: string) => (cell[0] === '"' ? `"${cell.replaceAll('"', '""')}"` : cell);
  const text = cells.map((row) => row.map(written).join("\t")).join("\n");
  // One line break at the end only ends the last row.
  return text.endsWith("\n") ? `${text}\n` : text;
}

/** Each cell is marked as text, or a spreadsheet would take `2-4` for a date and `=1` for a sum. */
export function copiedHtml(cells: string[][]): string {
  const cellHtml = (cell: string) => {
    const text = cell.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    return `<td style='mso-number-format:"\\@"' sdnum="1033;0;@">${text}</td>`;
  };
  const rows = cells.map((row) => `<tr>${row.map(cellHtml).join("")}</tr>`);
  return `<meta charset="utf-8"><table>${rows.join("")}</table>`;
}
