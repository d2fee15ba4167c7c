packages: [packages/*, apps/*, tests, examples]
updateNotifier: false
nodeVersion: 24.20.0
# PDF.js needs this only to draw pages.
overrides:
  "@napi-rs/canvas": "-"
allowBuilds:
  node: true
  protobufjs: false
permissions:
  tsdown:
    skills: false
