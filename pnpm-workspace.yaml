packages:
  - events
  - fixtures
  - packages/*
  - apps/*

allowBuilds:
  better-sqlite3: true
  esbuild: true

catalog:
  better-sqlite3: ~12.11.0
  temporal-polyfill: ^1.0.9
  zod: ^4.6.7
