export const en = {
  menu: "Sidebar",
  noAnswer: "Home Assistant did not answer.",

  composer: "Composer",
  document: "Document",
  example: "Example",
  examples: { dashboard: "Dashboard", doorbell: "Doorbell" } as Record<string, string>,
  line: (line: number) => `Line ${line}`,
  preview: "Preview",
  screens: { tv: "TV", tablet: "Tablet", phone: "Phone" },
  sendTo: "Send to",
  noDisplays: (url: string) => `No display is paired yet. Open ${url} on a device.`,
  pair: "Enter its code",
  statuses: {
    offline: "Offline",
    hidden: "Not visible",
    idle: "Ready",
    showing: "Showing content",
  },
  layout: "Layout",
  full: "Full screen",
  banner: "Banner",
  duration: "Duration (s)",
  send: "Send",
  clear: "Take down",
  copy: "Copy as action",
  copied: "Copied. Paste it into an automation’s action, in YAML mode.",
  notCopied: "The browser did not allow copying.",
  displayed: (ms: number) => `on screen after ${ms} ms`,
  queued: "waiting for its turn",
  reasons: {
    not_connected: "not connected",
    hidden: "not visible",
    render_error: "the content could not be shown",
    timeout: "no confirmation came",
  } as Record<string, string>,

  deviceApp: "Device app",
  deviceAppPurpose:
    "Use a phone or tablet as microphone, speaker and camera. Browsers allow that only over HTTPS, which is set up here.",
  alreadySecure:
    "Home Assistant already has HTTPS at this address. Open the app here, and skip the rest.",
  port: "Port",
  turnOn: "Turn on HTTPS",
  turnOff: "Turn off HTTPS",
  usePort: "Use this port",
  portBusy: (port: number) => `Port ${port} cannot be opened. Free it, or choose another.`,
  addresses: "Addresses in the certificate",
  lacksAddress: (address: string) => `You are at ${address}, which the certificate lacks.`,
  addFirst: (address: string) => `Add ${address} above first.`,
  add: "Add",
  otherAddress: "Another name or IP address",
  addAddress: "Add address",
  badAddress: (address: string) =>
    `“${address}” cannot be added. Enter an IP address or a name such as ha.local, with no port.`,
  outsideConstraints: (address: string) =>
    `The certificate authority may not vouch for ${address}. A new one can, but every device must then install the certificate again.`,
  newAuthority: "Create a new authority",
  installCertificate: "1. Install the certificate",
  certificatePurpose:
    "Once on each device. It is valid only for private addresses and the names above. Without it, confirming the browser’s warning usually works, but the app cannot be installed.",
  download: "Download",
  fingerprint: "SHA-256 fingerprint, to compare on the device",
  systems: [
    {
      name: "Android",
      steps: [
        "Download the certificate.",
        "In Settings, search for “CA certificate”. It is under Security → Encryption & credentials → Install a certificate.",
        "Choose “Install anyway”, then the downloaded file.",
      ],
    },
    {
      name: "iPhone, iPad",
      steps: [
        "Open the link in Safari, and allow the download of the profile.",
        "Install it under Settings → General → VPN & Device Management.",
        "Switch it on under Settings → General → About → Certificate Trust Settings.",
      ],
    },
    {
      name: "Windows",
      steps: [
        "Download the certificate, open it, and choose “Install Certificate”.",
        "Place it in the store “Trusted Root Certification Authorities”.",
        "Restart the browser.",
      ],
    },
    {
      name: "macOS",
      steps: [
        "Download the certificate, and open it to add it to Keychain Access.",
        "There, double-click “JuStAI Display CA”.",
        "Under Trust, choose “Always Trust”.",
      ],
    },
  ],
  openApp: "2. Open the app",
  openAppSteps:
    "Open this address on the device, choose Start, and pair it with the code that it shows. Then choose “Install app” or “Add to Home Screen” in the browser’s menu.",
};

export type Texts = typeof en;
