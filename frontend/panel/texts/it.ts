import type { Texts } from "./en";

export const it: Texts = {
  menu: "Barra laterale",
  noAnswer: "Home Assistant non ha risposto.",

  composer: "Editor",
  document: "Documento",
  example: "Esempio",
  examples: { dashboard: "Panoramica", doorbell: "Campanello" },
  line: (line) => `Riga ${line}`,
  preview: "Anteprima",
  screens: { tv: "TV", tablet: "Tablet", phone: "Telefono" },
  sendTo: "Invia a",
  noDisplays: (url) => `Nessun display è ancora associato. Apri ${url} su un dispositivo.`,
  pair: "Inserisci il codice",
  statuses: {
    offline: "Offline",
    hidden: "Non visibile",
    idle: "Pronto",
    showing: "Mostra contenuti",
  },
  layout: "Layout",
  full: "Schermo intero",
  banner: "Banner",
  duration: "Durata (s)",
  send: "Invia",
  clear: "Rimuovi",
  copy: "Copia come azione",
  copied: "Copiato. Incollalo nell’azione di un’automazione, in modalità YAML.",
  notCopied: "Il browser non ha permesso la copia.",
  displayed: (ms) => `mostrato dopo ${ms} ms`,
  queued: "in attesa del suo turno",
  reasons: {
    not_connected: "non connesso",
    hidden: "non visibile",
    render_error: "impossibile mostrare il contenuto",
    timeout: "nessuna conferma ricevuta",
  },

  deviceApp: "App per dispositivi",
  deviceAppPurpose:
    "Usa un telefono o un tablet come microfono, altoparlante e fotocamera. I browser lo permettono solo tramite HTTPS, che si configura qui.",
  alreadySecure: "Home Assistant ha già HTTPS a questo indirizzo. Apri l’app qui e salta il resto.",
  port: "Porta",
  turnOn: "Attiva HTTPS",
  turnOff: "Disattiva HTTPS",
  usePort: "Usa questa porta",
  portBusy: (port) => `Impossibile aprire la porta ${port}. Liberala o scegline un’altra.`,
  addresses: "Indirizzi nel certificato",
  lacksAddress: (address) => `Sei su ${address}, che manca nel certificato.`,
  addFirst: (address) => `Prima aggiungi ${address} qui sopra.`,
  add: "Aggiungi",
  otherAddress: "Altro nome o indirizzo IP",
  addAddress: "Aggiungi indirizzo",
  badAddress: (address) =>
    `Impossibile aggiungere “${address}”. Inserisci un indirizzo IP o un nome come ha.local, senza porta.`,
  outsideConstraints: (address) =>
    `L’autorità di certificazione non può garantire per ${address}. Una nuova può farlo, ma ogni dispositivo dovrà installare di nuovo il certificato.`,
  newAuthority: "Crea una nuova autorità",
  installCertificate: "1. Installa il certificato",
  certificatePurpose:
    "Una volta su ogni dispositivo. Vale solo per gli indirizzi privati e i nomi qui sopra. Senza, di solito basta confermare l’avviso del browser, ma l’app non si può installare.",
  download: "Scarica",
  fingerprint: "Impronta SHA-256, da confrontare sul dispositivo",
  systems: [
    {
      name: "Android",
      steps: [
        "Scarica il certificato.",
        "Nelle Impostazioni cerca “Certificato CA”. Si trova in Sicurezza → Crittografia e credenziali → Installa un certificato.",
        "Scegli “Installa comunque”, poi il file scaricato.",
      ],
    },
    {
      name: "iPhone, iPad",
      steps: [
        "Apri il link in Safari e consenti il download del profilo.",
        "Installalo in Impostazioni → Generali → VPN e gestione dispositivi.",
        "Attivalo in Impostazioni → Generali → Info → Attendibilità certificati.",
      ],
    },
    {
      name: "Windows",
      steps: [
        "Scarica il certificato, aprilo e scegli “Installa certificato”.",
        "Collocalo nell’archivio “Autorità di certificazione radice attendibili”.",
        "Riavvia il browser.",
      ],
    },
    {
      name: "macOS",
      steps: [
        "Scarica il certificato e aprilo per aggiungerlo ad Accesso Portachiavi.",
        "Lì fai doppio clic su “JuStAI Display CA”.",
        "In Autorizza scegli “Fidati sempre”.",
      ],
    },
  ],
  openApp: "2. Apri l’app",
  openAppSteps:
    "Apri questo indirizzo sul dispositivo, scegli Avvia e associalo con il codice che mostra. Poi scegli “Installa app” o “Aggiungi alla schermata Home” nel menu del browser.",
};
