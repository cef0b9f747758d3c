export interface SpanFormat {
  format(...span: [parts: object] | [count: number, unit: string]): string;
}

type Maker<Made> = new (locale: string, options: object) => Made;

/** What the oldest browsers lack. */
export const newerIntl = Intl as {
  DisplayNames?: Maker<{ of(code: string): string | undefined }>;
  DurationFormat?: Maker<SpanFormat>;
  RelativeTimeFormat?: Maker<SpanFormat>;
};
