show:
  target: &displays
    entity:
      integration: justai_display
      # One row for each display in the picker. Its other entities are valid targets too.
      domain: notify
  fields: &show_fields
    message: &message
      example: Dinner is ready
      selector:
        text:
          multiline: true
    title: &title
      example: Kitchen
      selector:
        text:
    document:
      example: '[{"type": "heading", "text": "Outside"}, {"type": "stat", "entity_id": "sensor.outside_temperature"}]'
      selector:
        object:
    duration_s:
      example: 30
      selector:
        number:
          min: 0
          step: any
          mode: box
          unit_of_measurement: s
    presentation_id:
      example: doorbell
      selector:
        text:
    placement:
      collapsed: true
      fields:
        priority:
          default: normal
          selector:
            select:
              translation_key: priority
              options: [low, normal, high]
        layout:
          default: full
          selector:
            select:
              translation_key: layout
              options: [full, banner, corner]
        queue: &off_by_default
          default: false
          selector:
            boolean:
        chime: *off_by_default
        speak:
          example: true
          selector:
            text:
    routing: &routing
      collapsed: true
      fields:
        origin: &origin
          example: assist_satellite.kitchen
          selector:
            device:
        cross_room: *off_by_default
        personal: *off_by_default

ask:
  target: *displays
  fields:
    options:
      required: true
      example: '["Yes", "No"]'
      selector:
        text:
          multiple: true
    timeout_s:
      default: 60
      selector:
        number:
          min: 0
          step: any
          mode: box
          unit_of_measurement: s
    <<: *show_fields

update:
  target: *displays
  fields:
    presentation_id:
      required: true
      example: doorbell
      selector:
        text:
    message: *message
    title: *title
    document:
      example: '{"type": "text", "text": "The door is open"}'
      selector:
        object:
    component_id:
      example: status
      selector:
        text:
    routing: *routing

close:
  target: *displays
  fields:
    presentation_id:
      example: doorbell
      selector:
        text:
    routing:
      collapsed: true
      fields:
        origin: *origin
        cross_room: *off_by_default

list:
  target: *displays

set_alarm:
  target: *displays
  fields:
    time:
      required: true
      example: "06:45"
      selector:
        time:
    weekdays:
      selector:
        select:
          translation_key: weekday
          multiple: true
          options: [mon, tue, wed, thu, fri, sat, sun]
    label:
      example: Take the bins out
      selector:
        text:
    alarm_id: &alarm_id
      example: school
      selector:
        text:

clear_alarm:
  target: *displays
  fields:
    alarm_id: *alarm_id

reload:
