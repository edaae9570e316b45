# shellcheck shell=bash
# Reads the command's table of what links and runs each target.

TARGET_TABLE=$(cd "${BASH_SOURCE[0]%/*}/../.." && pwd)/cli/src/targets/table.txt

# Prints a foreign target's needs, as install_missing takes them. Fails for an unknown target.
target_needs() {
    sed -En "s/([^ ]+)=([^ ]+),/\1=\2 \1=/; s/^$1 +//p" "$TARGET_TABLE" | grep .
}
