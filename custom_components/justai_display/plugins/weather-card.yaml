description: Temperature in one city, with an optional outlook
schema:
  type: object
  required: [city, temperature]
  properties:
    city: {type: string}
    temperature: {type: number}
    days:
      type: array
      items:
        type: object
        required: [day, high]
        properties:
          day: {type: string}
          high: {type: number}
template:
  type: card
  title: "{{ city }}"
  children:
    - {type: stat, value: "{{ temperature }}", unit: °C}
    - type: kv
      items:
        - for_each: days
          as: entry
          template: {label: "{{ entry.day }}", value: "{{ entry.high }}", unit: °C}
