#!/bin/sh
# Builds the package when it is packed, or installed from git. pnpm also runs this after each install, which needs no build.
set -eu
case "${npm_execpath:-} ${npm_command:-}" in
*/npm-cli.js* | *" pack" | *" publish") ;;
*) exit 0 ;;
esac

# For a git URL npm runs this twice: in an install of its temporary clone, and then to pack that clone.
[ -n "${_PACOTE_NO_PREPARE_:-}" ] || exec ./run bundle >&2

# With --global, that first install replaces the package's folder with a link to the clone, which is about to be deleted.
target=${npm_config_global_prefix:-}/lib/node_modules/tillroll
if [ "$target" -ef . ]; then
  rm "$target"
  mkdir "$target"
  cp package.json "$target"
  npm install --global=false --location=project --prefix "$target" --include=prod --omit=dev --ignore-scripts --no-package-lock >&2
fi
