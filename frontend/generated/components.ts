// Generated from the catalog by script/generate. Do not edit.
import type {
  AgendaDay,
  Answer,
  IconPath,
  Markup,
  PictureSource,
  QrPicture,
  TodoItem,
  Value,
  WebRtcSetup,
} from "../render/values";

export interface TextNode {
  type: "text";
  key: string;
  live?: true;
  text: Value;
  size?: "small" | "medium" | "large";
  align?: "left" | "center" | "right";
}

export interface HeadingNode {
  type: "heading";
  key: string;
  live?: true;
  text: Value;
  level?: number;
  icon?: IconPath;
}

export interface MarkdownNode {
  type: "markdown";
  key: string;
  live?: true;
  blocks: Markup[];
  images: Array<PictureSource & { alt: string }>;
}

export interface KvNode {
  type: "kv";
  key: string;
  live?: true;
  items: Array<{ label?: Value; value?: Value; unit?: Value; precision?: number }>;
}

export interface StatNode {
  type: "stat";
  key: string;
  live?: true;
  value?: Value;
  label?: Value;
  unit?: Value;
  precision?: number;
  icon?: IconPath;
  trend?: "up" | "down" | "flat";
}

export interface ListNode {
  type: "list";
  key: string;
  live?: true;
  items: Array<Value>;
  ordered?: boolean;
}

export interface TableNode {
  type: "table";
  key: string;
  live?: true;
  columns: Array<Value>;
  rows: Array<Array<Value>>;
}

export interface ClockNode {
  type: "clock";
  key: string;
  live?: true;
  time_zone?: string;
  date?: boolean;
  seconds?: boolean;
}

export interface NotificationNode {
  type: "notification";
  key: string;
  live?: true;
  text: Value;
  title?: Value;
  level?: "info" | "success" | "warning" | "error";
  icon?: IconPath;
}

export interface ImageNode {
  type: "image";
  key: string;
  live?: true;
  alt?: Value;
  fit?: "contain" | "cover";
  src?: string;
  locating?: boolean;
  edition?: string;
  outlined?: boolean;
}

export interface ChartNode {
  type: "chart";
  key: string;
  live?: true;
  kind?: "line" | "bar";
  series: Array<{ label?: Value; values?: Array<number | null>; unit?: Value }>;
  unit?: Value;
  axis: "category" | "number" | "time";
  positions: number[];
  categories?: Value[];
  stepped?: boolean;
}

export interface WeatherNode {
  type: "weather";
  key: string;
  live?: true;
  condition?: "sunny" | "clear-night" | "partlycloudy" | "cloudy" | "fog" | "rainy" | "pouring" | "lightning" | "lightning-rainy" | "hail" | "snowy" | "snowy-rainy" | "windy" | "windy-variant" | "exceptional" | "unknown" | "unavailable";
  temperature?: number | null;
  unit?: Value;
  forecast?: Array<{ label: Value; condition?: "sunny" | "clear-night" | "partlycloudy" | "cloudy" | "fog" | "rainy" | "pouring" | "lightning" | "lightning-rainy" | "hail" | "snowy" | "snowy-rainy" | "windy" | "windy-variant" | "exceptional" | "unknown" | "unavailable"; temperature: number | null; low?: number | null; icon?: IconPath }>;
  icon?: IconPath;
  summary: Value;
}

export interface StockQuoteNode {
  type: "stock-quote";
  key: string;
  live?: true;
  symbol: Value;
  price: number | null;
  currency?: Value;
  change_percent?: number | null;
  history?: Array<number | null>;
}

export interface CameraNode {
  type: "camera";
  key: string;
  live?: true;
  label: Value;
  still: string;
  src: string;
  stalled: boolean;
  webrtc?: WebRtcSetup;
}

export interface ChoiceNode {
  type: "choice";
  key: string;
  live?: true;
  action: string;
  options: Array<{ label: Value; value?: Answer }>;
  text?: Value;
}

export interface ButtonNode {
  type: "button";
  key: string;
  live?: true;
  label: Value;
  action: string;
  value?: Answer;
  icon?: IconPath;
}

export interface ToggleNode {
  type: "toggle";
  key: string;
  live?: true;
  label?: Value;
  icon?: IconPath;
  on: boolean | null;
}

export interface TodoNode {
  type: "todo";
  key: string;
  live?: true;
  label: Value;
  items: TodoItem[] | null;
  editable: boolean;
  more: number;
}

export interface CalendarNode {
  type: "calendar";
  key: string;
  live?: true;
  days?: number;
  label: Value;
  agenda: AgendaDay[] | null;
  more: number;
  stale: boolean;
}

export interface ProgressNode {
  type: "progress";
  key: string;
  live?: true;
  value?: number | null;
  max?: number | null;
  label?: Value;
  unit?: Value;
}

export interface QrNode {
  type: "qr";
  key: string;
  live?: true;
  picture: QrPicture;
}

export interface CardNode {
  type: "card";
  key: string;
  live?: true;
  children: Node[];
  title?: Value;
}

export interface RowNode {
  type: "row";
  key: string;
  live?: true;
  children: Node[];
}

export interface GridNode {
  type: "grid";
  key: string;
  live?: true;
  children: Node[];
  columns?: number;
}

export type Node =
  | TextNode
  | HeadingNode
  | MarkdownNode
  | KvNode
  | StatNode
  | ListNode
  | TableNode
  | ClockNode
  | NotificationNode
  | ImageNode
  | ChartNode
  | WeatherNode
  | StockQuoteNode
  | CameraNode
  | ChoiceNode
  | ButtonNode
  | ToggleNode
  | TodoNode
  | CalendarNode
  | ProgressNode
  | QrNode
  | CardNode
  | RowNode
  | GridNode;

export type MarkupTag =
  | "p"
  | "h1"
  | "h2"
  | "h3"
  | "h4"
  | "h5"
  | "h6"
  | "blockquote"
  | "pre"
  | "hr"
  | "br"
  | "ul"
  | "ol"
  | "li"
  | "table"
  | "thead"
  | "tbody"
  | "tr"
  | "th"
  | "td"
  | "em"
  | "strong"
  | "s"
  | "code"
  | "u"
  | "img";

export const CAPABILITIES = [
  "display.dashboard",
  "display.image",
  "display.interactive",
  "display.text",
  "display.video",
];
