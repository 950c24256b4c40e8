arazzo: 1.0.1
info: { title: Shown by no page, version: '1' }
sourceDescriptions:
  - { name: shop, url: ../shop.yaml }
workflows:
  - workflowId: unshown
    inputs: { type: object, properties: { key: { type: string, default: canarykey } } }
    steps:
      - { stepId: list, operationId: listOrders }
