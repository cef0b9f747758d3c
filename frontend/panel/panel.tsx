import { Composer } from "./composer/composer";
import { DeviceApp } from "./device-app/device-app";
import { useHost } from "./host";
import { DisplayList } from "./setup/display-list";
import { Setup } from "./setup/setup";

const MENU_ICON = "M3 6h18v2H3zm0 5h18v2H3zm0 5h18v2H3z";

interface Props {
  path: string;
  hasMenuButton: boolean;
}

export function Panel({ path, hasMenuButton }: Props) {
  const { texts, staticUrl, prefix } = useHost();
  const tabs = {
    displays: texts.displays,
    composer: texts.composer,
    "device-app": texts.deviceApp,
  };
  const [, named = "", deviceId] = path.split("/");
  const open = named in tabs ? named : "displays";
  return (
    <>
      <link rel="stylesheet" href={`${staticUrl}/panel.css`} />
      {/* Hidden until the style sheet has come and shows it. */}
      <div class="panel" hidden>
        <header>
          {hasMenuButton && <MenuButton />}
          <nav>
            {(Object.keys(tabs) as Array<keyof typeof tabs>).map((tab) => (
              <a key={tab} href={`${prefix}/${tab}`} aria-current={tab === open && "page"}>
                {tabs[tab]}
              </a>
            ))}
          </nav>
        </header>
        {open === "composer" && <Composer />}
        {open === "device-app" && <DeviceApp />}
        {open === "displays" &&
          (deviceId ? <Setup key={deviceId} deviceId={deviceId} /> : <DisplayList />)}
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
