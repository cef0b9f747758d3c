# The pairing and options forms. Each text is [English, German, Italian].

shared:
  code: &code [Code, Code, Codice]
  code_help: &code_help
    - The six digits on the display.
    - Die sechs Ziffern auf dem Display.
    - Le sei cifre mostrate sul display.
  qr_code: &qr_code [Address of the display, Adresse des Displays, Indirizzo del display]
  qr_code_help: &qr_code_help
    - Scan it with a phone or tablet.
    - Mit Handy oder Tablet scannen.
    - Inquadralo con un telefono o un tablet.
  pair_title: &pair_title [Pair a display, Display koppeln, Associa un display]
  pair_data: &pair_data
    code: *code
    name: [Name, Name, Nome]
    area_id: [Area, Bereich, Area]
  pair_help: &pair_help
    code: *code_help
    name:
      - For example, Fridge or TV.
      - Zum Beispiel Kühlschrank oder Fernseher.
      - Ad esempio Frigo o TV.
    area_id:
      - Requests made in this room appear on this display.
      - Anfragen aus diesem Raum erscheinen auf diesem Display.
      - Le richieste fatte in questa stanza appaiono su questo display.

config:
  flow_title: ["{name}", "{name}", "{name}"]
  step:
    user:
      title: *pair_title
      description:
        - Open **{url}** in the browser of the TV, tablet or phone, then enter the code that it shows.
        - Öffne **{url}** im Browser des Fernsehers, Tablets oder Handys und gib den angezeigten Code ein.
        - Apri **{url}** nel browser della TV, del tablet o del telefono e inserisci il codice mostrato.
      data: {qr_code: *qr_code, <<: *pair_data}
      data_description: {qr_code: *qr_code_help, <<: *pair_help}
    discovered:
      title: *pair_title
      description:
        - A browser on your network is waiting to become a display. Enter the code that it shows.
        - Ein Browser in deinem Netzwerk möchte ein Display werden. Gib den Code ein, den er anzeigt.
        - Un browser della tua rete attende di diventare un display. Inserisci il codice che mostra.
      data: *pair_data
      data_description: *pair_help
    reconfigure:
      title: [Move to another browser, Auf einen anderen Browser umziehen, Sposta su un altro browser]
      description:
        - Open **{url}** in the browser and enter its code. Entities, area and automations stay. The previous browser is unpaired.
        - Öffne **{url}** im Browser und gib seinen Code ein. Entitäten, Bereich und Automationen bleiben. Der bisherige Browser wird entkoppelt.
        - Apri **{url}** nel browser e inserisci il suo codice. Entità, area e automazioni restano. Il browser precedente viene dissociato.
      data: {qr_code: *qr_code, code: *code}
      data_description: {qr_code: *qr_code_help, code: *code_help}
  error:
    invalid_code:
      - No display is showing this code. Codes change every 10 minutes, so look at the screen again.
      - Kein Display zeigt diesen Code. Codes wechseln alle 10 Minuten, sieh also noch einmal nach.
      - Nessun display mostra questo codice. I codici cambiano ogni 10 minuti, quindi ricontrolla lo schermo.
    invalid_name:
      - Enter a name of up to 100 characters.
      - Gib einen Namen mit höchstens 100 Zeichen ein.
      - Inserisci un nome di 100 caratteri al massimo.
    unknown_area: [This area does not exist., Diesen Bereich gibt es nicht., Quest’area non esiste.]
  abort:
    not_waiting:
      - This browser is no longer waiting.
      - Dieser Browser wartet nicht mehr.
      - Questo browser non è più in attesa.
    reconfigure_successful:
      - The display has moved to the new browser.
      - Das Display ist auf den neuen Browser umgezogen.
      - Il display è stato spostato sul nuovo browser.
    reconfigured_with_microphone:
      - The display has moved to the new browser. This device has a microphone, through which it can command your home.
      - Das Display ist auf den neuen Browser umgezogen. Dieses Gerät hat ein Mikrofon und kann damit dein Zuhause steuern.
      - Il display è stato spostato sul nuovo browser. Questo dispositivo ha un microfono, con cui può comandare la tua casa.
  create_entry:
    microphone:
      - Paired. This device has a microphone, through which it can command your home.
      - Gekoppelt. Dieses Gerät hat ein Mikrofon und kann damit dein Zuhause steuern.
      - Associato. Questo dispositivo ha un microfono, con cui può comandare la tua casa.

options:
  step:
    init:
      title: [Display options, Display-Optionen, Opzioni del display]
      description:
        - "The room settings apply to every display in this area: **{room}**"
        - "Die Raumeinstellungen gelten für alle Displays in diesem Bereich: **{room}**"
        - "Le impostazioni della stanza valgono per tutti i display di quest’area: **{room}**"
      data:
        shared_space: [Shared room, Gemeinsam genutzter Raum, Stanza condivisa]
        accept_other_rooms: [Accept other rooms, Andere Räume zulassen, Accetta altre stanze]
      data_description:
        shared_space:
          - Personal content is never shown in a shared room.
          - Persönliche Inhalte erscheinen nie in einem gemeinsam genutzten Raum.
          - I contenuti personali non appaiono mai in una stanza condivisa.
        accept_other_rooms:
          - Requests made in another room may ask for a display here.
          - Anfragen aus einem anderen Raum dürfen ein Display hier nutzen.
          - Le richieste fatte in un’altra stanza possono usare un display di questa.
      sections:
        assistant:
          name: [Assistant, Assistent, Assistente]
          description:
            - These apply to all displays.
            - Dies gilt für alle Displays.
            - Valgono per tutti i display.
          data:
            sentences: [Built-in sentences, Eingebaute Sätze, Frasi integrate]
            image_hosts: [Picture hosts, Bild-Hosts, Host delle immagini]
            cloud_engines: [Count as cloud, Als Cloud zählen, Considera cloud]
            local_engines: [Count as local, Als lokal zählen, Considera locali]
          data_description:
            sentences:
              - Such as “show the weather” and “clear the screen”. They need no language model.
              - Etwa „Zeig das Wetter“ und „Leere den Bildschirm“. Sie brauchen kein Sprachmodell.
              - Come “mostra il meteo” e “pulisci lo schermo”. Non richiedono un modello linguistico.
            image_hosts:
              - A language model may show pictures from these hosts. Through a picture’s address it can tell them anything that it knows.
              - Ein Sprachmodell darf Bilder von diesen Hosts zeigen. Über die Bildadresse kann es ihnen alles mitteilen, was es weiß.
              - Un modello linguistico può mostrare immagini da questi host. Tramite l’indirizzo può comunicare loro tutto ciò che sa.
            cloud_engines:
              - Engines that pass conversations on to a cloud, though their integration is local.
              - Dienste, die Gespräche an eine Cloud weitergeben, obwohl ihre Integration lokal ist.
              - Motori che inoltrano le conversazioni a un cloud, anche se la loro integrazione è locale.
            local_engines:
              - Engines that run in your home, though their integration does not say so.
              - Dienste, die bei dir zu Hause laufen, obwohl ihre Integration das nicht angibt.
              - Motori che girano in casa tua, anche se la loro integrazione non lo dichiara.
  error:
    invalid_host:
      - Enter each picture host in full, such as upload.wikimedia.org, with no wildcards.
      - Gib jeden Bild-Host vollständig ein, etwa upload.wikimedia.org, ohne Platzhalter.
      - Inserisci ogni host per intero, ad esempio upload.wikimedia.org, senza caratteri jolly.
    moved:
      - This display has moved to another room since the form was opened. Check the room settings, and save again.
      - Dieses Display ist seit dem Öffnen des Formulars in einen anderen Raum umgezogen. Prüfe die Raumeinstellungen und speichere erneut.
      - Questo display è stato spostato in un’altra stanza dopo l’apertura del modulo. Controlla le impostazioni della stanza e salva di nuovo.
    no_area:
      - This display has no area. Give it one on its device page first.
      - Dieses Display hat keinen Bereich. Weise ihm zuerst auf seiner Geräteseite einen zu.
      - Questo display non ha un’area. Assegnagliene prima una nella pagina del dispositivo.
  abort:
    not_loaded:
      - Enable this display first.
      - Aktiviere zuerst dieses Display.
      - Abilita prima questo display.
