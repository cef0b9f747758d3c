blueprint:
  name: Reminder on a display, or else on a phone
  description: Shows a reminder. If no display confirms that it appeared, a phone gets it.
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
          entity: {integration: justai_display, domain: sensor}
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
  - if: "{{ result is not defined or result.status != 'displayed' }}"
    then:
      - action: notify.send_message
        target: {entity_id: !input phones}
        data: {message: !input message}
