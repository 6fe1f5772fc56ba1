packages:
  - events
  - fixtures
  - packages/*
  - apps/*

allowBuilds:
  # Version 13 comes ready built, and would only ask for a compiler.
  better-sqlite3@12.11.1: true
  better-sqlite3@13.2.0: false
  esbuild: true
  # Its script only asks for donations.
  tesseract.js: false

catalog:
  better-sqlite3: ~12.11.1
  temporal-polyfill: ^1.0.9
  zod: ^4.6.7
