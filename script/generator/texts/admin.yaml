# HTTPS and the admin panel. Each text is [English, German, Italian].

issues:
  https_port:
    title:
      - The device app cannot use port {port}
      - Die Geräte-App kann Port {port} nicht verwenden
      - L’app per dispositivi non può usare la porta {port}
    description:
      - "HTTPS for the device app did not start ({error}). Free port {port}, which is tried again every five minutes, or choose another under [Displays → Device app](/justai-display/device-app)."
      - "HTTPS für die Geräte-App ist nicht gestartet ({error}). Gib Port {port} frei, er wird alle fünf Minuten erneut versucht, oder wähle unter [Displays → Geräte-App](/justai-display/device-app) einen anderen."
      - "HTTPS per l’app non è partito ({error}). Libera la porta {port}, che viene riprovata ogni cinque minuti, oppure scegline un’altra in [Displays → App per dispositivi](/justai-display/device-app)."
  https_store:
    title:
      - The certificates of the device app cannot be read
      - Die Zertifikate der Geräte-App lassen sich nicht lesen
      - Impossibile leggere i certificati dell’app per dispositivi
    description:
      - "The file `.storage/justai_display.https` is damaged or from a newer release, so HTTPS is off. Restore it from a backup, or turn HTTPS on again under [Displays → Device app](/justai-display/device-app). Every device must then install the new certificate."
      - "Die Datei `.storage/justai_display.https` ist beschädigt oder stammt aus einer neueren Version, daher ist HTTPS aus. Stelle sie aus einem Backup wieder her oder schalte HTTPS unter [Displays → Geräte-App](/justai-display/device-app) wieder ein. Jedes Gerät muss dann das neue Zertifikat installieren."
      - "Il file `.storage/justai_display.https` è danneggiato o proviene da una versione più recente, quindi HTTPS è spento. Ripristinalo da un backup, oppure riattiva HTTPS in [Displays → App per dispositivi](/justai-display/device-app). Ogni dispositivo dovrà poi installare il nuovo certificato."

exceptions:
  port_busy:
    - "Port {port} cannot be opened ({error}). HTTPS stays where it was."
    - "Port {port} lässt sich nicht öffnen ({error}). HTTPS bleibt, wo es war."
    - "Impossibile aprire la porta {port} ({error}). HTTPS resta dov’era."
  outside_constraints:
    - The certificate authority may not vouch for {address}. A new one can, but every device must then install it again.
    - Die Zertifizierungsstelle darf nicht für {address} bürgen. Eine neue kann das, muss dann aber auf jedem Gerät neu installiert werden.
    - L’autorità di certificazione non può garantire per {address}. Una nuova può farlo, ma ogni dispositivo dovrà installarla di nuovo.
  unsafe_address:
    - "{address} cannot be certified without covering other sites too. Use {address}.local or the IP address."
    - "{address} lässt sich nicht zertifizieren, ohne auch fremde Seiten abzudecken. Verwende {address}.local oder die IP-Adresse."
    - "{address} non si può certificare senza coprire anche altri siti. Usa {address}.local o l’indirizzo IP."
  unreadable_draft:
    - "This is not valid YAML, in line {line}: {error}"
    - "Das ist kein gültiges YAML, in Zeile {line}: {error}"
    - "Non è YAML valido, alla riga {line}: {error}"
  invalid_template:
    - "{path}: the template fails: {error}"
    - "{path}: Das Template schlägt fehl: {error}"
    - "{path}: il template non funziona: {error}"
  slow_template:
    - "{path}: the template takes too long."
    - "{path}: Das Template braucht zu lange."
    - "{path}: il template impiega troppo tempo."
