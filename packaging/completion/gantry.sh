# shellcheck shell=bash
# Completion in Bash for gantry, gantry-player and gantry-editor. It reads the program's own help,
# so it is never out of date. Where it offers nothing, Bash completes file names.

_gantry_choices() {
    local program=$1 word=$2 before=$3 command=()
    if [[ ${program##*/} == gantry && $word != -* ]] && ((COMP_CWORD == 1)); then
        "$program" --help | sed -n '/^Commands:/,$ s/^  \([a-z-]*\) .*/\1/p'
        return
    fi
    if [[ ${program##*/} == gantry ]] && ((COMP_CWORD > 1)); then
        command=("${COMP_WORDS[1]}")
    fi
    if [[ $word == -* ]]; then
        "$program" "${command[@]}" --help | sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p'
    elif [[ $before == --template ]]; then
        "$program" "${command[@]}" --help | sed -n 's/.*One of: \([^(]*\).*/\1/p' | tr -s ', ' '\n'
    fi
}

_gantry() {
    local choice
    COMPREPLY=()
    while IFS= read -r choice; do
        if [[ $choice == "$2"* ]]; then
            COMPREPLY+=("$choice")
        fi
    done < <(_gantry_choices "$@" 2>/dev/null)
}

complete -o default -F _gantry gantry gantry-player gantry-editor
