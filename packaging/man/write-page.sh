#!/bin/sh
# write-page.sh PROGRAM SUMMARY OUTPUT: makes a program's man page from its --help.
set -eu
program=$1 summary=$2 output=$3
name=$(basename "$program")

# A help text as roff. Its lists have two columns, and a long term has its text on the next line.
convert() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/ REQUIRED/ (required)/' | awk -v common="$1" '
        /^Commands:/ { exit }
        /^$/ || (common == "skip" && /^  (\\-h,|\\-\\-version|\\-\\-json)/) { next }
        /^Usage: / { print ".PP\n\\fB" substr($0, 8) "\\fR\n.PP"; next }
        /^[A-Z][a-z ]*:$/ { next }
        /^  [^ ]/ {
            count = split(substr($0, 3), columns, /  +/)
            sub(/,/, ", ", columns[1])
            print ".TP\n\\fB" columns[1] "\\fR"
            if (count > 1 && columns[2] != "") print "\\&" columns[2]
            next
        }
        { sub(/^ +/, ""); print "\\&" $0 }'
}

help=$("$program" --help)
commands=$(echo "$help" | sed -n '/^Commands:/,$ s/^  \([a-z-]*\) .*/\1/p')
{
    printf '.TH %s 1 "" "%s" "Gantry"\n' "$(echo "$name" | tr '[:lower:]' '[:upper:]')" \
        "$("$program" --version)"
    printf '.SH NAME\n%s \\- %s\n.SH DESCRIPTION\n' "$name" "$summary"
    echo "$help" | convert keep
    if [ -n "$commands" ]; then
        echo '.SH COMMANDS'
    fi
    for command in $commands; do
        echo ".SS $command"
        "$program" "$command" --help | convert skip
    done
    echo '.SH SEE ALSO'
    for other in gantry gantry-editor gantry-player; do
        [ "$other" = "$name" ] || echo ".BR $other (1),"
    done
    echo 'and the manual, which F1 opens in the editor.'
} >"$output"
