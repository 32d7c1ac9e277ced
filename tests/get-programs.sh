#!/bin/sh
# Makes sure that the programs the tests need are here: PostgreSQL, Chromium and poppler.
set -eu
programs=$(cd "$(dirname "$0")/.." && pwd)/.tools/programs
PATH=$programs/bin:$PATH

has() { command -v "$1" >/dev/null 2>&1; }

# Looks where server/src/database/programs.ts does.
has_postgresql() {
  for initdb in "$(command -v initdb)" /usr/lib/postgresql/*/bin/initdb /usr/pgsql-*/bin/initdb \
    /opt/homebrew/opt/postgresql*/bin/initdb /usr/local/opt/postgresql*/bin/initdb; do
    [ -x "$initdb" ] || continue
    case $("$initdb" --version) in *") 1"[0-4].* | *") 9."*) continue ;; esac
    if has pg_dump || [ -x "${initdb%/*}/pg_dump" ]; then return 0; fi
  done
  return 1
}

# Sets what is missing, by its names in Debian and in conda-forge, which has no Chromium.
look() {
  debian='' conda=''
  has_postgresql || { debian=" postgresql" && conda=" postgresql"; }
  has pdftotext || { debian="$debian poppler-utils" && conda="$conda poppler"; }
  has chromium || debian="$debian chromium"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

look
[ -n "$debian" ] || exit 0
exec >&2

if has apt-get && as_root true 2>/dev/null; then
  echo "Installing from Debian:$debian"
  as_root apt-get update -qq || true
  # shellcheck disable=SC2086
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $debian || true
  look
fi

if [ -n "$conda" ] && has micromamba; then
  echo "Installing from conda-forge into $programs:$conda"
  if [ -d "$programs/conda-meta" ]; then verb=install; else verb=create; fi
  # shellcheck disable=SC2086
  micromamba "$verb" -q -y -p "$programs" --override-channels -c conda-forge $conda || true
  look
fi

[ -n "$debian" ] || exit 0
echo 'The tests need programs that could not be installed from here. Run this, then try again:'
if has brew && ! has apt-get; then
  echo "  brew install$(echo "$debian" | sed 's/poppler-utils/poppler/')"
else
  echo "  sudo apt-get update && sudo apt-get install -y$debian"
fi
exit 1
