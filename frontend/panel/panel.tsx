import { Composer } from "./composer/composer";
import { DeviceApp } from "./device-app/device-app";
import { useHost } from "./host";

const DEVICE_APP_PATH = "/device-app";
const MENU_ICON = "M3 6h18v2H3zm0 5h18v2H3zm0 5h18v2H3z";

interface Props {
  route: { prefix: string; path: string };
  hasMenuButton: boolean;
}

export function Panel({ route, hasMenuButton }: Props) {
  const { texts, staticUrl } = useHost();
  const isDeviceApp = route.path === DEVICE_APP_PATH;
  return (
    <>
      <link rel="stylesheet" href={`${staticUrl}/panel.css`} />
      {/* Hidden until the style sheet has come and shows it. */}
      <div class="panel" hidden>
        <header>
          {hasMenuButton && <MenuButton />}
          <h1>Displays</h1>
          <nav>
            <a href={`${route.prefix}/composer`} aria-current={!isDeviceApp && "page"}>
              {texts.composer}
            </a>
            <a href={route.prefix + DEVICE_APP_PATH} aria-current={isDeviceApp && "page"}>
              {texts.deviceApp}
            </a>
          </nav>
        </header>
        {isDeviceApp ? <DeviceApp /> : <Composer />}
      </div>
    </>
  );
}

function MenuButton() {
  const { texts } = useHost();
  const openSidebar = ({ target }: Event) =>
    target?.dispatchEvent(new CustomEvent("hass-toggle-menu", { bubbles: true, composed: true }));
  return (
    <button type="button" class="menu" aria-label={texts.menu} onClick={openSidebar}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={MENU_ICON} />
      </svg>
    </button>
  );
}
