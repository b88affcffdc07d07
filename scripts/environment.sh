# Sourced by the other scripts. It creates .venv and keeps it consistent with the checkout.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

# fail MESSAGE: print MESSAGE to standard error and exit with status 1.
fail() {
  echo "$1" >&2
  exit 1
}

# find_python: print the path of a supported interpreter. $PYTHON, if set, is the only candidate.
# Otherwise the version in .python-version is preferred, because every library has a wheel for it.
find_python() (
  candidates=("python$(<"$root/.python-version")" python3 python python3.15)
  [[ -z ${PYTHON:-} ]] || candidates=("$PYTHON")
  check='import sys; sys.exit(1) if sys.version_info < (3, 14) else print(sys.executable)'
  # In the checkout, pyenv rejects every interpreter if the one in .python-version is missing.
  for directory in "$PWD" /; do
    cd "$directory"
    for candidate in "${candidates[@]}"; do
      "$candidate" -c "$check" 2>/dev/null && return
    done
  done
  [[ -z ${PYTHON:-} ]] || fail "PYTHON=$PYTHON is not Python 3.14 or newer: unset it, or set it to one."
  fail "Lemontable needs Python 3.14 or newer: install it from https://www.python.org/downloads/ and try again."
)

# hash_inputs PATH...: print one hash of these files and directories, and of the checkout's path.
hash_inputs() {
  "$venv/bin/python" - "$root" "$@" <<'PYTHON'
import hashlib, pathlib, sys
digest = hashlib.sha256(sys.argv[1].encode())
for name in sys.argv[2:]:
    top = pathlib.Path(sys.argv[1], name)
    for file in sorted([top, *top.rglob("*")]):
        if file.is_file():
            digest.update(str(file).encode() + file.read_bytes())
print(digest.hexdigest())
PYTHON
}

# create_venv: create .venv, unless it already has a supported interpreter and pip. A $PYTHON of
# another version replaces it.
create_venv() {
  local python print_version='import sys; print(sys.version)'
  if "$venv/bin/python" -c 'import pip, sys; sys.exit(sys.version_info < (3, 14))' 2>/dev/null; then
    [[ -n ${PYTHON:-} ]] || return 0
    [[ $("$PYTHON" -c "$print_version") != $("$venv/bin/python" -c "$print_version") ]] || return 0
  fi
  python=$(find_python)
  "$python" -m venv --clear "$venv" >/dev/null 2>&1 ||
    fail "$python could not create $venv: check that you can write there and, on Debian or Ubuntu, install its python3-venv package."
}

# install_project [EXTRA]: install the project into .venv and put .venv on PATH. It uses the network
# only when an input has changed. The inputs include web/, since installing builds the client.
install_project() {
  create_venv
  local stamp_file="$venv/installed${1:+-$1}" input_hash
  input_hash=$(hash_inputs pyproject.toml constraints.txt web/src web/build.mjs web/bundling.mjs \
    web/package.json web/package-lock.json)
  if [[ $(cat "$stamp_file" 2>/dev/null) != "$input_hash" || ! -d $root/src/lemontable/static ]]; then
    echo "Setting Lemontable up in .venv." >&2
    "$venv/bin/python" "$root/scripts/install.py" "$@"
    echo "$input_hash" | tee "$venv/installed" >"$stamp_file"
  fi
  export PATH="$venv/bin:$PATH"
}

# run_npm ARGUMENT...: run npm in web/, with the Node.js that .venv holds.
run_npm() {
  (cd "$root" && python -c 'import pathlib, sys; from scripts.bundle_hook import run_npm
run_npm(pathlib.Path("web"), *sys.argv[1:])' "$@")
}

install_node_modules() {
  local input_hash stamp_file=$root/web/node_modules/.installed
  input_hash=$(hash_inputs web/package-lock.json)
  if [[ $(cat "$stamp_file" 2>/dev/null) != "$input_hash" ]]; then
    run_npm ci --ignore-scripts
    echo "$input_hash" >"$stamp_file"
  fi
}

run_as_root() {
  if [[ $EUID == 0 ]]; then env "$@"; else sudo --non-interactive env "$@"; fi
}

# install_debian_packages PACKAGE...: fails without apt, or if becoming root needs a password.
install_debian_packages() {
  command -v apt-get >/dev/null || return 1
  run_as_root apt-get update -qq &&
    run_as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
      --no-install-recommends "$@" >/dev/null
}

# install_debian_service SERVICE PACKAGE: install PACKAGE, and leave SERVICE stopped and disabled.
# Debian would start it now and at every boot, and nginx listens on every address. The tests start
# their own instances, on loopback.
install_debian_service() (
  command -v apt-get >/dev/null || exit 1
  policy_file=/usr/sbin/policy-rc.d
  if [[ ! -e $policy_file ]]; then
    printf '#!/bin/sh\nexit 101\n' | run_as_root install -m 755 /dev/stdin "$policy_file" || exit 1
    trap 'run_as_root rm -f "$policy_file"' EXIT
  fi
  install_debian_packages "$2" || exit 1
  # An existing policy file may have allowed the service to start.
  run_as_root service "$1" stop >/dev/null 2>&1 || true
  run_as_root update-rc.d "$1" disable >/dev/null
)
