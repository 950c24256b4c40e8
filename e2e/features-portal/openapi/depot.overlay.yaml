overlay: 1.0.0
info: { title: The end of v1, version: '1' }
actions:
  - target: $.info
    update: { x-olderVersions: { v1: { x-sunset: '2028-06-30' } } }
