#!/bin/sh
# Runs every fuzz target in turn, since `go test -fuzz` takes only one.
set -eu
cd "$(dirname "$0")/.."

duration=${1:?usage: fuzz.sh DURATION}

# Searching the source spares compiling the packages that have no target.
targets=$(find . -name '*_test.go' -exec grep -Ho '^func Fuzz[A-Za-z0-9_]*' {} + | sed 's/:func /:/' | sort)
if [ -z "$targets" ]; then
	echo "No fuzz target was found." >&2
	exit 1
fi

for target in $targets; do
	package=$(dirname "${target%:*}")
	name=${target##*:}
	echo "== $package $name"
	go test "$package" -run '^$' -fuzz "^$name\$" -fuzztime "$duration"
done
