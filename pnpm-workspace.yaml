packages: [packages/*, apps/*, tests]
updateNotifier: false
nodeVersion: 24.20.0
allowBuilds:
  node: true
  protobufjs: false
