extends:
  - minimal

apis:
  shop:
    root: openapi/shop.yaml
  depot:
    root: openapi/depot.yaml
