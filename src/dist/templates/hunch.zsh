#compdef hunch

# Completes what follows one command, and calls itself for a command beneath it.
_hunch_after() {
  local curcontext=$curcontext state state_descr line
  local -a specs below
  local -A opt_args
  case $1 in
@COMMANDS@
    *) return 1 ;;
  esac
  (( $#below )) && specs+=('1: :->command' '*:: :->beneath')
  _arguments -C $specs && return
  case $state in
    command) _describe command below ;;
    beneath) _hunch_after "$1 $words[1]" ;;
    *) return 1 ;;
  esac
}

_hunch_after hunch
