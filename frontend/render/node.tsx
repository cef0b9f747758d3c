import { Component, type ComponentType, Fragment, type VNode } from "preact";
import type { Node } from "../generated/components";
import { Calendar } from "./calendar";
import { Camera } from "./camera";
import { Chart } from "./chart";
import { Clock } from "./clock";
import { Card, Grid } from "./containers";
import { Button, Choice } from "./controls";
import { Pairs, Progress, Stat, StockQuote, Weather } from "./figures";
import { Markdown } from "./markdown";
import { Image } from "./pictures";
import { Heading, List, Notification, Table, Text } from "./prose";
import { Qr } from "./qr";
import { useStage } from "./stage";
import { Todo, Toggle } from "./switches";
import { grows } from "./tree";

export interface NodeProps<Type extends Node = Node> {
  node: Type;
  /** The width on offer, in rem. Old browsers cannot ask their container. */
  width: number;
}

/** The compiler holds this to the catalog: a component with no view does not build. */
const VIEWS: { [Type in Node as Type["type"]]: ComponentType<NodeProps<Type>> } = {
  text: Text,
  heading: Heading,
  markdown: Markdown,
  kv: Pairs,
  stat: Stat,
  list: List,
  table: Table,
  clock: Clock,
  notification: Notification,
  image: Image,
  chart: Chart,
  weather: Weather,
  "stock-quote": StockQuote,
  camera: Camera,
  choice: Choice,
  button: Button,
  toggle: Toggle,
  todo: Todo,
  calendar: Calendar,
  progress: Progress,
  qr: Qr,
  card: Card,
  row: Grid,
  grid: Grid,
};

/** These hold no state, so the next presentation can take over their elements, which is quicker. */
const REUSABLE = /^(text|heading|kv|stat|list|table|notification|card|row|grid)$/;

/** Starts afresh with each presentation, so that no picture carries over. */
function OwnedView({ view }: { view: VNode }) {
  return <Fragment key={useStage().presentationId}>{view}</Fragment>;
}

export class NodeView extends Component<NodeProps> {
  override shouldComponentUpdate({ node, width }: NodeProps): boolean {
    return node !== this.props.node || width !== this.props.width;
  }

  render() {
    const { node, width } = this.props;
    const View = VIEWS[node.type] as ComponentType<NodeProps> | undefined;
    if (!View) throw new Error(`Unknown component ${node.type}`);
    const view = <View node={node} width={width} />;
    return (
      <div class={`node ${node.type}${grows(node) ? " grows" : ""}${node.live ? " live" : ""}`}>
        {REUSABLE.test(node.type) ? view : <OwnedView view={view} />}
      </div>
    );
  }
}

export function Nodes({ nodes, width }: { nodes: Node[]; width: number }) {
  return (
    <>
      {nodes.map((node) => (
        <NodeView key={node.key} node={node} width={width} />
      ))}
    </>
  );
}
