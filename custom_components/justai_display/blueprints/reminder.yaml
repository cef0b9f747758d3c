blueprint:
  name: Reminder on a display, or else on a phone
  description: Shows a reminder. If it does not stay on a display long enough to be read, a phone gets it.
  domain: automation
  homeassistant: {min_version: 2026.10.0}
  input:
    when:
      name: When
      selector: {trigger: {}}
    message:
      name: Reminder
      selector:
        text: {multiline: true}
    displays:
      name: Displays
      selector:
        target:
          entity: {integration: justai_display, domain: notify}
    phones:
      name: Phones
      selector:
        entity:
          multiple: true
          filter: {domain: notify}
    minutes:
      name: Show it for
      default: 10
      selector:
        number: {min: 1, max: 1440, unit_of_measurement: min, mode: box}
    chime:
      name: Chime
      default: true
      selector: {boolean: {}}

mode: queued

variables:
  minutes: !input minutes

triggers: !input when

actions:
  - action: display.show
    target: !input displays
    data:
      message: !input message
      duration_s: "{{ minutes * 60 }}"
      chime: !input chime
    response_variable: result
    # The phone is also for when the displays have been removed.
    continue_on_error: true
  - if: "{{ result is defined and result.status == 'displayed' }}"
    then:
      # Something else may cover it at once, so look again a little later.
      - wait_for_trigger:
          - trigger: event
            event_type: display.closed
            event_data: {presentation_id: "{{ result.presentation_id }}"}
        timeout: 8
      - action: display.list
        response_variable: listed
      - variables:
          seen: >-
            {% set closed = wait.trigger.event.data if wait.trigger else {} %}
            {% set open = listed.displays | map(attribute="presentations") | sum(start=[])
                 | selectattr("presentation_id", "eq", result.presentation_id) %}
            {% set seconds = open | map(attribute="shown_s") | list + [closed.get("shown_s", 0)] %}
            {{ closed.get("reason") == "dismissed" or seconds | max >= 6 }}
      - if: "{{ seen }}"
        then:
          - stop: It was on a screen.
  - action: notify.send_message
    target: {entity_id: !input phones}
    data: {message: !input message}
