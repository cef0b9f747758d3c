blueprint:
  name: Morning briefing on a display
  description: Shows the weather, the agenda and a to-do list at a set time.
  domain: automation
  homeassistant: {min_version: 2026.10.0}
  input:
    displays:
      name: Displays
      selector:
        target:
          entity: {integration: justai_display, domain: notify}
    time:
      name: Time
      default: "07:00:00"
      selector: {time: {}}
    weekdays:
      name: Days
      default: [mon, tue, wed, thu, fri, sat, sun]
      selector:
        select:
          multiple: true
          options:
            - {value: mon, label: Monday}
            - {value: tue, label: Tuesday}
            - {value: wed, label: Wednesday}
            - {value: thu, label: Thursday}
            - {value: fri, label: Friday}
            - {value: sat, label: Saturday}
            - {value: sun, label: Sunday}
    weather:
      name: Weather
      selector:
        entity:
          filter: {domain: weather}
    calendars:
      name: Calendars
      description: Anyone in the room can read them.
      default: []
      selector:
        entity:
          multiple: true
          filter: {domain: calendar}
    lists:
      name: To-do lists
      description: Anyone in the room can tick their items off.
      default: []
      selector:
        entity:
          multiple: true
          filter: {domain: todo}
    heading:
      name: Heading
      default: Good morning
      selector: {text: {}}
    minutes:
      name: Show it for
      default: 30
      selector:
        number: {min: 1, max: 720, unit_of_measurement: min, mode: box}

variables:
  weather: !input weather
  calendars: !input calendars
  lists: !input lists
  minutes: !input minutes

triggers:
  - trigger: time
    at: !input time
    weekday: !input weekdays

actions:
  - action: display.show
    target: !input displays
    data:
      presentation_id: "{{ this.entity_id }}"
      duration_s: "{{ minutes * 60 }}"
      # For a TV that is switched on a little later.
      queue: true
      document:
        - {type: heading, text: !input heading}
        - type: row
          # What has been removed from the house must not cost the rest of the briefing.
          children: >-
            {% set all = namespace(parts=[]) %}
            {% for one in expand(weather) + expand(calendars) + expand(lists) %}
              {% set days = {"days": 2} if one.domain == "calendar" else {} %}
              {% set all.parts = all.parts + [dict(days, type=one.domain, entity_id=one.entity_id)] %}
            {% endfor %}
            {{ all.parts }}
