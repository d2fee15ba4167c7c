packages: [packages/*, apps/*, tests, examples]
updateNotifier: false
nodeVersion: 24.20.0
allowBuilds:
  node: true
  protobufjs: false
