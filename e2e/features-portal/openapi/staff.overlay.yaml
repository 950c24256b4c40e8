overlay: 1.0.0
info: { title: For readers, version: '1' }
actions:
  - target: $.paths['/aprons'].get
    update: { summary: Count the aprons }
  - target: $.paths['/canaryrotas']
    remove: true
