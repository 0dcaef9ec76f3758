#!/bin/sh
# CPU time and peak memory of audits, each from a cold start on one thread. Needs GNU time.
# Usage: benches/audit.sh [MAZEPROOF]
set -eu
mazeproof=${1:-target/release/mazeproof}

measure() {
    label=$1
    shift
    /usr/bin/time --quiet --format '%U %S %M %x' "$mazeproof" audit --seed 1 --jobs 1 "$@" 2>&1 >/dev/null |
        tail -n 1 |
        awk -v label="$label" '{ printf "%-36s %6.2f s %5d MB  status %d\n", label, $1 + $2, $3 / 1024, $4 }'
}

away='abs(row - door_row) + abs(col - door_col)'
measure 'from the facts' --rule 'distance > remaining'
measure 'from the facts, up to 1000 by 1000' --rows 2..1000 --cols 2..1000 --rule 'distance > remaining'
measure 'a long blind rule' --rule "($away + remaining) % 2 == 1 || $away > remaining
    || rows * cols - walls <= t || (start_row + start_col + door_row + door_col + t) % 2 == 1"
measure 'size by size' --rule 'distance > 23'
measure 'refuted at 2 by 3' --rule 'rows * rows - walls < t'
measure 'refuted in a corridor' --rule 'distance > 21 && distance <= remaining'
measure 'refuted at 10 by 10' --rows 2..10 --cols 2..10 --rule 't >= 99'
measure 'given up short of 10 by 10' --rows 2..10 --cols 2..10 --rule 'distance > manhattan + 4 * (walls + step)'
measure 'a heuristic' --format boj-2178 --heuristic manhattan
measure 'a heuristic that divides' --format poj-1915 --heuristic '(manhattan + 2) / 3'
measure 'the built-in rules'
searches=$(dirname "$0")/../cli/tests/programs/searches
for program in textbook.cpp lambda.cpp countdown.c Fields.java nested.py; do
    measure "a program: $program" "$searches/$program"
done
echo 'The slowest of the hard rules:'
while read -r rule; do
    measure "$rule" --rule "$rule"
done <"$(dirname "$0")/cases/hard-rules.txt" | awk '{ print $(NF - 5), $0 }' | sort -rn | cut -d ' ' -f 2- | head -n 8
