import type { MarkupTag } from "../generated/components";
import type { DateStyle } from "../locale/format";
import type { Language } from "../locale/language";

export interface Moment {
  moment: string;
  style?: DateStyle;
}

/** Anything shown as text. It stays typed so that each display can word it in its language. */
export type Value = string | number | boolean | null | Moment | { words: Record<Language, string> };

export type Answer = string | number | boolean | null;

/** SVG path data in a 24 × 24 box; null if there is no such icon. */
export type IconPath = string | null;

export interface QrPicture {
  size: number;
  path: string;
}

export type Markup =
  | string
  | {
      tag: MarkupTag;
      children: Markup[];
      start?: number;
      align?: "left" | "center" | "right";
      image?: number;
    };

export interface PictureSource {
  src?: string;
  /** A media source has yet to say where it is. */
  locating?: boolean;
  /** Changes whenever the picture behind another site's address is asked for again. */
  edition?: string;
  /** Its ink may have the colour of the screen. */
  outlined?: boolean;
}

export interface TodoItem {
  uid: string;
  summary: string;
  done: boolean;
}

/** An event with no `start` began on an earlier day; with no `end` either, it takes the day. */
export interface AgendaDay {
  date: string;
  /** Days from today. */
  offset: number;
  events: Array<{ summary: string; start?: Moment; end?: Moment }>;
}

export interface WebRtcSetup {
  media: string;
  configuration: RTCConfiguration;
  dataChannel?: string;
}
