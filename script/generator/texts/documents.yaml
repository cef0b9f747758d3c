# Why a document or a plugin component is refused. Each text is [English, German, Italian].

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
  blank:
    - There is nothing to see in this message or document. Perhaps a template came out empty.
    - In dieser Nachricht oder diesem Dokument ist nichts zu sehen. Vielleicht war ein Template leer.
    - In questo messaggio o documento non c’è nulla da vedere. Forse un template è risultato vuoto.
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
  too_many_entities:
    - "{path}: a document names entities at most {limit} times."
    - "{path}: Ein Dokument nennt höchstens {limit}-mal eine Entität."
    - "{path}: un documento nomina entità al massimo {limit} volte."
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
