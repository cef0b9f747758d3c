# Everything that Home Assistant shows of this integration, as [English, German, Italian].
# script/generate writes the translation files from it.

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
  document: &document
    name: [Document, Dokument, Documento]
    description:
      - One component or a list of them, such as a heading, a chart, a camera or a button.
      - Eine Komponente oder eine Liste davon, etwa Überschrift, Diagramm, Kamera oder Schaltfläche.
      - Un componente o un elenco di componenti, come un titolo, un grafico, una telecamera o un pulsante.
  presentation_id: &presentation_id [Presentation ID, Präsentations-ID, ID della presentazione]
  routing: &routing
    name: [Rooms and privacy, Räume und Privatsphäre, Stanze e privacy]
  routing_fields: &routing_fields
    origin:
      name: [Origin, Ursprung, Origine]
      description:
        - The device or entity that made the request. Without a target, a display in its room is chosen.
        - Das Gerät oder die Entität, von der die Anfrage kommt. Ohne Ziel wird ein Display in diesem Raum gewählt.
        - Il dispositivo o l’entità da cui parte la richiesta. Senza destinazione viene scelto un display della sua stanza.
    cross_room:
      name: [Other room, Anderer Raum, Altra stanza]
      description:
        - Allow a target outside the room of the origin, if that room accepts it.
        - Ein Ziel außerhalb des Ursprungsraums erlauben, wenn dieser Raum es zulässt.
        - Consente una destinazione fuori dalla stanza di origine, se quella stanza lo accetta.
  personal: &personal
    name: [Personal, Persönlich, Personale]
    description:
      - Never show this in a shared room.
      - Nie in einem gemeinsam genutzten Raum anzeigen.
      - Non mostrarlo mai in una stanza condivisa.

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
    no_area:
      - This display has no area. Give it one on its device page first.
      - Dieses Display hat keinen Bereich. Weise ihm zuerst auf seiner Geräteseite einen zu.
      - Questo display non ha un’area. Assegnagliene prima una nella pagina del dispositivo.
  abort:
    not_loaded:
      - Enable this display first.
      - Aktiviere zuerst dieses Display.
      - Abilita prima questo display.

# What the built-in sentences answer.
common:
  shown: [It is on the screen., Es ist auf dem Bildschirm., È sullo schermo.]
  covered:
    - Something more important is on the screen. It will appear after that.
    - Auf dem Bildschirm ist gerade etwas Wichtigeres. Es erscheint danach.
    - Sullo schermo c’è qualcosa di più importante. Apparirà dopo.
  cleared: [The screen is clear., Der Bildschirm ist leer., Lo schermo è libero.]
  not_allowed: [That is not allowed., Das ist nicht erlaubt., Non è consentito.]

entity:
  binary_sensor:
    connected:
      name: [Connected, Verbunden, Connesso]
    visible:
      name: [Visible, Sichtbar, Visibile]
      state:
        "on": [Visible, Sichtbar, Visibile]
        "off": [Not visible, Nicht sichtbar, Non visibile]
  event:
    interaction:
      name: [Interaction, Interaktion, Interazione]
      state_attributes:
        event_type:
          state:
            interaction: [Pressed, Gedrückt, Premuto]
  sensor:
    showing:
      name: [Showing, Anzeige, In mostra]
      state:
        idle: [Nothing, Nichts, Niente]
        personal: [Personal content, Persönlicher Inhalt, Contenuto personale]
      state_attributes:
        count:
          name: [Open presentations, Offene Präsentationen, Presentazioni aperte]

selector:
  priority:
    options:
      low: [Low, Niedrig, Bassa]
      normal: [Normal, Normal, Normale]
      high: [High, Hoch, Alta]
  layout:
    options:
      full: [Full screen, Vollbild, Schermo intero]
      banner: [Banner, Banner, Banner]

services:
  show:
    name: [Show on display, Auf Display anzeigen, Mostra sul display]
    description:
      - Shows a message or a document, and reports whether it appeared.
      - Zeigt eine Nachricht oder ein Dokument an und meldet, ob es erschienen ist.
      - Mostra un messaggio o un documento e comunica se è apparso.
    sections:
      placement:
        name: [Placement, Platzierung, Posizione]
      routing: *routing
    fields:
      message:
        name: [Message, Nachricht, Messaggio]
        description:
          - Plain text. Use either this or a document.
          - Einfacher Text. Verwende entweder dies oder ein Dokument.
          - Testo semplice. Usa questo oppure un documento.
      title:
        name: [Title, Titel, Titolo]
        description:
          - A heading above the message.
          - Eine Überschrift über der Nachricht.
          - Un titolo sopra il messaggio.
      document: *document
      duration_s:
        name: [Duration, Dauer, Durata]
        description:
          - Closes it this long after it first appeared.
          - Schließt den Inhalt so lange nach seinem ersten Erscheinen.
          - Lo chiude dopo questo tempo dalla prima apparizione.
      presentation_id:
        name: *presentation_id
        description:
          - A name by which to replace, update or close it later.
          - Ein Name, um den Inhalt später zu ersetzen, zu aktualisieren oder zu schließen.
          - Un nome con cui sostituirlo, aggiornarlo o chiuderlo in seguito.
      priority:
        name: [Priority, Priorität, Priorità]
        description:
          - A higher priority covers a lower one until it closes.
          - Eine höhere Priorität verdeckt eine niedrigere, bis sie geschlossen wird.
          - Una priorità più alta copre quella più bassa finché non si chiude.
      layout:
        name: [Layout, Layout, Disposizione]
        description:
          - A banner lies over whatever is showing.
          - Ein Banner liegt über dem, was gerade angezeigt wird.
          - Un banner si sovrappone a ciò che è in mostra.
      queue:
        name: [Wait for the display, Auf das Display warten, Attendi il display]
        description:
          - If the display is offline or hidden, show this when it returns.
          - Ist das Display offline oder verborgen, wird dies bei seiner Rückkehr angezeigt.
          - Se il display è offline o nascosto, mostralo al suo ritorno.
      <<: *routing_fields
      personal: *personal
  update:
    name: [Update on display, Auf Display aktualisieren, Aggiorna sul display]
    description:
      - Changes an open presentation, and reports whether the change appeared.
      - Ändert eine offene Präsentation und meldet, ob die Änderung erschienen ist.
      - Modifica una presentazione aperta e comunica se la modifica è apparsa.
    sections: {routing: *routing}
    fields:
      presentation_id:
        name: *presentation_id
        description:
          - The presentation to change.
          - Die zu ändernde Präsentation.
          - La presentazione da modificare.
      document: *document
      component_id:
        name: [Component ID, Komponenten-ID, ID del componente]
        description:
          - Replace only the component with this ID.
          - Nur die Komponente mit dieser ID ersetzen.
          - Sostituisce solo il componente con questo ID.
      <<: *routing_fields
      personal: *personal
  close:
    name: [Close on display, Auf Display schließen, Chiudi sul display]
    description:
      - Closes one presentation, or everything on the target.
      - Schließt eine Präsentation oder alles auf dem Ziel.
      - Chiude una presentazione o tutto ciò che è sulla destinazione.
    sections: {routing: *routing}
    fields:
      presentation_id:
        name: *presentation_id
        description:
          - The presentation to close. Without a target, it closes everywhere.
          - Die zu schließende Präsentation. Ohne Ziel wird sie überall geschlossen.
          - La presentazione da chiudere. Senza destinazione si chiude ovunque.
      <<: *routing_fields
  list:
    name: [List displays, Displays auflisten, Elenca i display]
    description:
      - Returns the displays and what is open on them.
      - Gibt die Displays und ihre offenen Präsentationen zurück.
      - Restituisce i display e ciò che vi è aperto.
  reload:
    name: [Reload components, Komponenten neu laden, Ricarica i componenti]
    description:
      - Reads the plugin components from their files again.
      - Liest die Plugin-Komponenten erneut aus ihren Dateien.
      - Rilegge i componenti aggiuntivi dai loro file.

issues:
  broken_component:
    title:
      - "A display component cannot be loaded: {file}"
      - "Eine Display-Komponente kann nicht geladen werden: {file}"
      - "Impossibile caricare un componente del display: {file}"
    description:
      - "`{file}`\n\n{problem}\n\nCorrect the file, then run the action `justai_display.reload`. The other components keep working."
      - "`{file}`\n\n{problem}\n\nKorrigiere die Datei und führe dann die Aktion `justai_display.reload` aus. Die anderen Komponenten funktionieren weiter."
      - "`{file}`\n\n{problem}\n\nCorreggi il file, poi esegui l’azione `justai_display.reload`. Gli altri componenti continuano a funzionare."

exceptions:
  # Fields
  unknown_field:
    - "{path}: unknown field. Did you mean {nearest}? Valid: {valid}."
    - "{path}: unbekanntes Feld. Meintest du {nearest}? Gültig: {valid}."
    - "{path}: campo sconosciuto. Intendevi {nearest}? Validi: {valid}."
  unknown_type:
    - "{path}: there is no component {name}. Did you mean {nearest}?"
    - "{path}: Die Komponente {name} gibt es nicht. Meintest du {nearest}?"
    - "{path}: il componente {name} non esiste. Intendevi {nearest}?"
  unknown_choice:
    - "{path}: {name} is not one of {valid}. Did you mean {nearest}?"
    - "{path}: {name} ist keiner der Werte {valid}. Meintest du {nearest}?"
    - "{path}: {name} non è tra {valid}. Intendevi {nearest}?"
  missing_field: ["{path} is required.", "{path} fehlt.", "{path} è obbligatorio."]
  missing_value:
    - "{path} is required, unless there is an entity_id."
    - "{path} fehlt, und es gibt keine entity_id."
    - "{path} è obbligatorio, se manca entity_id."
  value_and_entity:
    - "{path}: give either this or entity_id, not both."
    - "{path}: Gib entweder dies oder entity_id an, nicht beides."
    - "{path}: indica questo oppure entity_id, non entrambi."
  empty: ["{path} must not be empty.", "{path} darf nicht leer sein.", "{path} non può essere vuoto."]
  expected_text:
    - "{path}: expected text. In YAML, put it in quotes."
    - "{path}: Text erwartet. Setze ihn in YAML in Anführungszeichen."
    - "{path}: è atteso un testo. In YAML mettilo tra virgolette."
  expected_number:
    - "{path}: expected a number such as 21.5, with no unit, but got {value}."
    - "{path}: Zahl wie 21.5 ohne Einheit erwartet, aber {value} erhalten."
    - "{path}: è atteso un numero come 21.5, senza unità, ma è arrivato {value}."
  expected_positive:
    - "{path}: expected a number above zero."
    - "{path}: Zahl größer als null erwartet."
    - "{path}: è atteso un numero maggiore di zero."
  out_of_range:
    - "{path}: expected a whole number from {lowest} to {highest}."
    - "{path}: ganze Zahl von {lowest} bis {highest} erwartet."
    - "{path}: è atteso un numero intero da {lowest} a {highest}."
  expected_flag:
    - "{path}: expected true or false."
    - "{path}: true oder false erwartet."
    - "{path}: è atteso true o false."
  expected_list: ["{path}: expected a list.", "{path}: Liste erwartet.", "{path}: è atteso un elenco."]
  expected_mapping:
    - "{path}: expected a mapping with the fields {valid}."
    - "{path}: Zuordnung mit den Feldern {valid} erwartet."
    - "{path}: è attesa una mappa con i campi {valid}."
  expected_component:
    - "{path}: expected a component, which is a mapping with a type."
    - "{path}: Komponente erwartet, also eine Zuordnung mit type."
    - "{path}: è atteso un componente, cioè una mappa con type."
  expected_one_component:
    - "{path}: with component_id, give exactly one component."
    - "{path}: Gib mit component_id genau eine Komponente an."
    - "{path}: con component_id indica un solo componente."
  invalid_json:
    - "{path} is text, but not valid JSON (line {line}, column {column}). For plain text, use message or a text component."
    - "{path} ist Text, aber kein gültiges JSON (Zeile {line}, Spalte {column}). Verwende für einfachen Text message oder eine text-Komponente."
    - "{path} è un testo, ma non JSON valido (riga {line}, colonna {column}). Per un testo semplice usa message o un componente text."
  broken_character:
    - "{path} contains half of a character. Write emoji as they are, not as escapes."
    - "{path} enthält ein halbes Zeichen. Schreibe Emojis direkt, nicht als Escape-Folge."
    - "{path} contiene mezzo carattere. Scrivi le emoji direttamente, non come sequenze di escape."
  unknown_entity:
    - "{path}: there is no entity {entity_id}."
    - "{path}: Die Entität {entity_id} gibt es nicht."
    - "{path}: l’entità {entity_id} non esiste."
  wrong_domain:
    - "{path}: {entity_id} does not fit here. Use an entity of: {valid}."
    - "{path}: {entity_id} passt hier nicht. Verwende eine Entität aus: {valid}."
    - "{path}: {entity_id} non va bene qui. Usa un’entità di: {valid}."
  unknown_time_zone:
    - "{path}: {name} is not a time zone such as Europe/Rome."
    - "{path}: {name} ist keine Zeitzone wie Europe/Berlin."
    - "{path}: {name} non è un fuso orario come Europe/Rome."
  duplicate_id:
    - "{path}: the id {name} is used twice."
    - "{path}: Die ID {name} kommt zweimal vor."
    - "{path}: l’id {name} è usato due volte."
  unknown_component:
    - "{path}: the presentation has no component with the id {name}. Its ids: {valid}"
    - "{path}: Die Präsentation hat keine Komponente mit der ID {name}. Ihre IDs: {valid}"
    - "{path}: la presentazione non ha componenti con id {name}. I suoi id: {valid}"
  row_too_long:
    - "{path} has {cells} cells, but the table has {columns} columns."
    - "{path} hat {cells} Zellen, die Tabelle aber {columns} Spalten."
    - "{path} ha {cells} celle, ma la tabella ha {columns} colonne."
  mixed_series:
    - "{path}: a chart has either entities, or values with an optional x."
    - "{path}: Ein Diagramm hat entweder Entitäten oder Werte mit optionalem x."
    - "{path}: un grafico ha o entità, o valori con un x facoltativo."
  more_values_than_x:
    - "{path} has {labels} entries, but a series has {values} values."
    - "{path} hat {labels} Einträge, eine Reihe aber {values} Werte."
    - "{path} ha {labels} voci, ma una serie ha {values} valori."
  bad_image_url:
    - "{path}: use one of {valid}, or the entity_id of a camera or image."
    - "{path}: Verwende {valid} oder die entity_id einer Kamera oder eines Bildes."
    - "{path}: usa uno tra {valid}, oppure l’entity_id di una telecamera o di un’immagine."
  outside_folder:
    - "{path}: a file must lie inside its folder."
    - "{path}: Eine Datei muss in ihrem Ordner liegen."
    - "{path}: un file deve trovarsi dentro la sua cartella."

  # Limits
  text_too_long:
    - "{path} is too long. The limit is {limit} characters."
    - "{path} ist zu lang. Erlaubt sind {limit} Zeichen."
    - "{path} è troppo lungo. Il limite è di {limit} caratteri."
  too_many_items:
    - "{path} has more than {limit} entries."
    - "{path} hat mehr als {limit} Einträge."
    - "{path} ha più di {limit} voci."
  too_many_components:
    - "{path}: a document holds at most {limit} components."
    - "{path}: Ein Dokument enthält höchstens {limit} Komponenten."
    - "{path}: un documento contiene al massimo {limit} componenti."
  too_many_of_type:
    - "{path}: a document holds at most {limit} components of type {type}."
    - "{path}: Ein Dokument enthält höchstens {limit} Komponenten vom Typ {type}."
    - "{path}: un documento contiene al massimo {limit} componenti di tipo {type}."
  too_deep:
    - "{path} is nested too deeply. The depth limit is {limit}."
    - "{path} ist zu tief verschachtelt. Die Tiefe ist auf {limit} begrenzt."
    - "{path} è annidato troppo. La profondità massima è {limit}."
  too_large: ["{path} is larger than 3 MB.", "{path} ist größer als 3 MB.", "{path} supera i 3 MB."]
  image_too_large:
    - "{path}: an inline image holds at most 2 MB. Put the file in the media folder instead."
    - "{path}: Ein eingebettetes Bild hat höchstens 2 MB. Lege die Datei stattdessen in den Medienordner."
    - "{path}: un’immagine incorporata arriva al massimo a 2 MB. Metti il file nella cartella dei media."
  markdown_too_complex:
    - "{path} has more than {limit} elements, or nests them deeper than {depth}."
    - "{path} hat mehr als {limit} Elemente oder verschachtelt sie tiefer als {depth}."
    - "{path} ha più di {limit} elementi o li annida oltre {depth} livelli."

  # Plugin components
  bad_plugin_name:
    - "{path}: {name} must start with a letter, and have only a to z, digits and dashes."
    - "{path}: {name} muss mit einem Buchstaben beginnen und darf nur a bis z, Ziffern und Bindestriche enthalten."
    - "{path}: {name} deve iniziare con una lettera e contenere solo lettere da a a z, cifre e trattini."
  name_taken:
    - "{path}: the name {name} is already in use."
    - "{path}: Der Name {name} ist schon vergeben."
    - "{path}: il nome {name} è già in uso."
  definition_too_large:
    - "{path}: a component’s definition holds at most 64 kB."
    - "{path}: Die Definition einer Komponente hat höchstens 64 kB."
    - "{path}: la definizione di un componente arriva al massimo a 64 kB."
  invalid_yaml:
    - "{path}: not readable as YAML: {error}"
    - "{path}: nicht als YAML lesbar: {error}"
    - "{path}: non leggibile come YAML: {error}"
  not_utf8:
    - "{path}: not plain text in UTF-8. Save it with that encoding."
    - "{path}: kein reiner Text in UTF-8. Speichere die Datei in dieser Kodierung."
    - "{path}: non è testo semplice in UTF-8. Salvalo con questa codifica."
  bad_schema:
    - "{path}: not a usable JSON Schema: {error}"
    - "{path}: kein verwendbares JSON-Schema: {error}"
    - "{path}: non è uno JSON Schema utilizzabile: {error}"
  bad_property: ["{path}: {error}", "{path}: {error}", "{path}: {error}"]
  bad_expression:
    - "{path}: an expression failed: {error}"
    - "{path}: Ein Ausdruck ist fehlgeschlagen: {error}"
    - "{path}: un’espressione non è riuscita: {error}"
  unsupported_expression:
    - "{path}: a template takes closed expressions in values, with no statements, calls or powers. Repeat with for_each."
    - "{path}: Eine Vorlage erlaubt geschlossene Ausdrücke in Werten, ohne Anweisungen, Aufrufe oder Potenzen. Wiederhole mit for_each."
    - "{path}: un modello ammette espressioni chiuse nei valori, senza istruzioni, chiamate o potenze. Ripeti con for_each."
  plugin_cycle:
    - "{path}: components use each other in a cycle: {cycle}"
    - "{path}: Komponenten verwenden einander im Kreis: {cycle}"
    - "{path}: i componenti si usano a vicenda in un ciclo: {cycle}"
  runaway_expansion:
    - "{path}: the template expands beyond the limits of a document."
    - "{path}: Die Vorlage wächst über die Grenzen eines Dokuments hinaus."
    - "{path}: il modello si espande oltre i limiti di un documento."

  # Actions
  nothing_to_show:
    - Give a message or a document.
    - Gib message oder document an.
    - Indica message oppure document.
  document_and_message:
    - Give either a document, or a message with an optional title.
    - Gib entweder document an oder message mit optionalem title.
    - Indica document, oppure message con un title facoltativo.
  nothing_to_close:
    - Give a presentation_id, a target or both.
    - Gib presentation_id, ein Ziel oder beides an.
    - Indica presentation_id, una destinazione o entrambi.
  unknown_presentation:
    - No presentation {presentation_id} is open there.
    - Dort ist keine Präsentation {presentation_id} offen.
    - Lì non è aperta nessuna presentazione {presentation_id}.

  # Routing
  no_target:
    - Give a target or an origin.
    - Gib ein Ziel oder einen Ursprung (origin) an.
    - Indica una destinazione o un’origine (origin).
  no_display:
    - The target names no display.
    - Das Ziel enthält kein Display.
    - La destinazione non comprende nessun display.
  unknown_origin:
    - "origin: there is no device or entity {origin}."
    - "origin: Es gibt kein Gerät und keine Entität {origin}."
    - "origin: non esiste un dispositivo o un’entità {origin}."
  origin_without_room:
    - The origin of this request is in no room. Give it an area on its device page.
    - Der Ursprung dieser Anfrage ist in keinem Raum. Weise ihm auf seiner Geräteseite einen Bereich zu.
    - L’origine di questa richiesta non è in nessuna stanza. Assegnale un’area nella pagina del dispositivo.
  no_display_in_room:
    - There is no display in {room}.
    - Im Raum {room} gibt es kein Display.
    - Nella stanza {room} non c’è nessun display.
  room_offline:
    - "{room}: display not connected."
    - "{room}: Das Display ist nicht verbunden."
    - "{room}: il display non è connesso."
  room_hidden:
    - "{room}: display is not visible."
    - "{room}: Das Display ist nicht sichtbar."
    - "{room}: il display non è visibile."
  room_unsupported:
    - "{room}: display lacks {capability}."
    - "{room}: Dem Display fehlt {capability}."
    - "{room}: al display manca {capability}."
  room_is_shared:
    - "{room}: personal content is not shown in a shared room. To allow it, turn off Shared room in the options of a display there."
    - "{room}: Persönliches erscheint nicht in einem gemeinsam genutzten Raum. Das lässt sich in den Optionen eines Displays dort ändern."
    - "{room}: i contenuti personali non appaiono in una stanza condivisa. Per consentirli disattiva Stanza condivisa nelle opzioni di un suo display."
  cross_room_needed:
    - "{display} is in another room ({room}) than the origin. That needs cross_room: true."
    - "{display} ist in einem anderen Raum ({room}) als der Ursprung. Dafür ist cross_room: true nötig."
    - "{display} è in una stanza ({room}) diversa dall’origine. Serve cross_room: true."
  room_refuses_others:
    - "{room} does not accept content from other rooms. To allow it, turn on Accept other rooms in the options of {display}."
    - "{room} nimmt keine Inhalte aus anderen Räumen an. Schalte dafür in den Optionen von {display} Andere Räume zulassen ein."
    - "{room} non accetta contenuti da altre stanze. Per consentirli attiva Accetta altre stanze nelle opzioni di {display}."
  display_without_room:
    - "{display} has no area, so it accepts nothing from other rooms. Give it one on its device page."
    - "{display} hat keinen Bereich und nimmt daher nichts aus anderen Räumen an. Weise ihm auf seiner Geräteseite einen zu."
    - "{display} non ha un’area, quindi non accetta nulla da altre stanze. Assegnagliene una nella pagina del dispositivo."

  # Assistants
  name_a_room:
    - This conversation is in no room, so I need to know which room’s display to use.
    - Dieses Gespräch findet in keinem Raum statt. Ich muss wissen, welcher Raum gemeint ist.
    - Questa conversazione non è in nessuna stanza, quindi devo sapere quale stanza usare.
  unknown_room:
    - There is no room called {room}.
    - Es gibt keinen Raum namens {room}.
    - Non esiste una stanza chiamata {room}.
  not_exposed:
    - "{path}: no fitting entity {name} is exposed to the assistant. Similar ones: {valid}"
    - "{path}: Für den Assistenten ist keine passende Entität {name} freigegeben. Ähnliche: {valid}"
    - "{path}: nessuna entità adatta {name} è esposta all’assistente. Simili: {valid}"
  ambiguous_entity:
    - "{path}: several entities are called {name}. Use one of: {valid}"
    - "{path}: Mehrere Entitäten heißen {name}. Verwende eine von: {valid}"
    - "{path}: più entità si chiamano {name}. Usane una tra: {valid}"
  local_file_from_model:
    - "{path}: an assistant cannot show local files. Use the entity_id of a camera or image."
    - "{path}: Ein Assistent kann keine lokalen Dateien zeigen. Verwende die entity_id einer Kamera oder eines Bildes."
    - "{path}: un assistente non può mostrare file locali. Usa l’entity_id di una telecamera o di un’immagine."
  host_not_allowed:
    - "{path}: leave this picture out. An admin can allow {host} under Assistant in the options of any display."
    - "{path}: Lass dieses Bild weg. Ein Admin kann {host} in den Optionen eines Displays unter Assistent erlauben."
    - "{path}: ometti questa immagine. Un amministratore può consentire {host} nelle opzioni di un display, sotto Assistente."

  # Deliveries
  failed_not_connected:
    - "{display}: display not connected."
    - "{display}: Das Display ist nicht verbunden."
    - "{display}: il display non è connesso."
  failed_hidden:
    - "{display}: display is not visible."
    - "{display}: Das Display ist nicht sichtbar."
    - "{display}: il display non è visibile."
  failed_render_error:
    - "{display}: content could not be shown."
    - "{display}: Der Inhalt konnte nicht angezeigt werden."
    - "{display}: non è stato possibile mostrare il contenuto."
  failed_timeout:
    - "{display}: no confirmation from the display."
    - "{display}: keine Bestätigung vom Display."
    - "{display}: nessuna conferma dal display."
  failed_unsupported:
    - "{display}: display lacks {detail}."
    - "{display}: Dem Display fehlt {detail}."
    - "{display}: al display manca {detail}."
  failed_shared_space:
    - "{display}: personal content is not shown in a shared room. To allow it, turn off Shared room in the display’s options."
    - "{display}: Persönliches erscheint nicht in einem gemeinsam genutzten Raum. Das lässt sich in den Optionen des Displays ändern."
    - "{display}: i contenuti personali non appaiono in una stanza condivisa. Per consentirli disattiva Stanza condivisa nelle opzioni del display."
  failed_withdrawn:
    - "{display}: replaced or closed before it was painted."
    - "{display}: vor dem Erscheinen ersetzt oder geschlossen."
    - "{display}: sostituito o chiuso prima di apparire."
