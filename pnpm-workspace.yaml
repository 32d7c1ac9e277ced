packages:
  - bench
  - bot
  - cli
  - locales
  - miniapp
  - sandbox
  - server
  - shared
  - tests

allowBuilds:
  esbuild: true

overrides:
  # The Telegram SDK's own valibot has a ReDoS advisory.
  valibot: ^1.6.0

# ./run installs when the lockfile changes.
permissions:
  ai:
    skills: false
  drizzle-kit:
    skills: false
  tsdown:
    skills: false

verifyDepsBeforeRun: false
