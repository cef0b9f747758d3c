import { useEffect, useState } from "preact/hooks";
import { useHost } from "../host";

export interface DashboardView {
  name: string;
  config: object;
}

interface Dashboard {
  url_path: string | null;
  title?: string;
}

interface View {
  title?: string;
  path?: string;
  strategy?: unknown;
}

/** The views of all dashboards. Those that Home Assistant generates have no cards to read. */
export function useDashboardViews(): DashboardView[] {
  const { connection, texts } = useHost();
  const [views, setViews] = useState<DashboardView[]>([]);

  const viewsOf = async ({ url_path, title = texts.examples.dashboard }: Dashboard) => {
    const { views = [] } = await connection
      .sendMessagePromise<{ views?: View[] }>({ type: "lovelace/config", url_path })
      .catch(() => ({ views: [] }));
    return views
      .map((config, index) => ({
        name: `${title}: ${config.title ?? config.path ?? index + 1}`,
        config,
      }))
      .filter(({ config }) => !config.strategy);
  };
  const load = async () => {
    const listed = await connection.sendMessagePromise<Dashboard[]>({
      type: "lovelace/dashboards/list",
    });
    const unlisted = listed.some((one) => one.url_path === "lovelace") ? [] : [{ url_path: null }];
    const lists = await Promise.all([...unlisted, ...listed].map(viewsOf));
    setViews(([] as DashboardView[]).concat(...lists));
  };
  useEffect(() => void load().catch(console.warn), [connection]);
  return views;
}
