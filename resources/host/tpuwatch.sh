#!/bin/sh
# Runs as root at each boot of a TPU that Luthier made, and deletes that TPU when its time is up or its run says so.
# Luthier puts these before it: request (the address of the queued resource), permissions (that which tells an account's),
# seconds (of life, or nothing), marker (a file), and state (the start of the names of its own files).
# shellcheck disable=SC2154

call() {
    token=$(curl -sf -m 20 -H Metadata-Flavor:Google \
        "http://${GCE_METADATA_HOST:-metadata.google.internal}/computeMetadata/v1/instance/service-accounts/default/token" |
        sed -n 's/.*"access_token" *: *"\([^"]*\)".*/\1/p')
    echo "Authorization: Bearer $token" | curl -sf -m 60 -H @- "$@"
}

store() {
    echo "$2" >"$state-$1.new" && chmod 644 "$state-$1.new" && mv "$state-$1.new" "$state-$1"
}

# It goes on asking, as the role may be given later.
test_permission() {
    while :; do
        reply=$(call -H Content-Type:application/json -d '{"permissions":["tpu.nodes.delete"]}' "$permissions") || reply=
        case $reply in
        *tpu.nodes.delete*) store may-delete yes && return ;;
        "") store may-delete unknown ;;
        *) store may-delete no ;;
        esac
        sleep 30
    done
}

# The time that the machine has been up, over all its boots. The wall clock may be set.
watch() {
    before=$(cat "$state-lived" 2>/dev/null)
    start=$(cut -d. -f1 /proc/uptime)
    until [ -e "$marker" ]; do
        lived=$((${before:-0} + $(cut -d. -f1 /proc/uptime) - start))
        store lived $lived
        [ -z "$seconds" ] || [ $lived -lt "$seconds" ] || break
        sleep 2
    done
    until call -X DELETE "$request?force=true"; do sleep 30; done
}

test_permission </dev/null >/dev/null 2>&1 &
watch </dev/null >"$state-watch.log" 2>&1 &
