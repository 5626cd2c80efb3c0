# bash completion for hunch

# Sets what may follow a command, or a command and one of its flags. Fails for anything else.
_hunch_after() {
  case $1 in
@COMMANDS@
    *) return 1 ;;
  esac
}

_hunch() {
  local command=hunch current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} word words flags files
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word != -* ]] && _hunch_after "$command $word" && command="$command $word"
  done
  # bash splits --flag=value into three words.
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  files=
  if [[ $previous != -* ]] || ! _hunch_after "$command $previous"; then
    _hunch_after "$command"
    [[ $current == -* || -z $words$files ]] && words=$flags files=
  fi
  COMPREPLY=()
  if [[ $files ]]; then
    # bash 3, which macOS has, lacks compopt.
    compopt -o default 2>/dev/null
  else
    while read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$words" -- "$current")
  fi
}

complete -F _hunch hunch
