import type { Layout } from "../../generated/protocol";

/** The fields of `display.show` that the composer sets, besides the document. */
export interface Fields {
  device_id: string[];
  layout: Layout;
  duration_s: number | undefined;
}

/** The draft is indented rather than rewritten, so that its comments and templates survive. */
export function actionYaml(draft: string, { device_id, layout, duration_s }: Fields): string {
  const document = draft.split("\n").filter((line) => !/^(---|\.\.\.)\s*$/.test(line));
  const lines = [
    "action: display.show",
    "target:",
    `  device_id: ${JSON.stringify(device_id)}`,
    "data:",
    ...(layout === "full" ? [] : [`  layout: ${layout}`]),
    ...(duration_s === undefined ? [] : [`  duration_s: ${duration_s}`]),
    "  document:",
    ...document.map((line) => line && `    ${line}`),
  ];
  return lines.join("\n");
}

/** `navigator.clipboard` exists only on HTTPS, and most homes use plain HTTP. */
export function copy(text: string): boolean {
  const selected = document.body.appendChild(document.createElement("textarea"));
  selected.style.cssText = "position: fixed; top: 0; opacity: 0";
  selected.readOnly = true;
  selected.value = text;
  selected.select();
  const isCopied = document.execCommand("copy");
  selected.remove();
  return isCopied;
}
