# Bash completion for spritemask-cli. The options come from its help, so they cannot go stale.
_spritemask_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} choices
    case ${COMP_WORDS[COMP_CWORD - 1]} in
        --key) choices="auto none checker magenta at: index:" ;;
        --edges) choices="auto exact clean soft" ;;
        --align) choices="auto feet center none" ;;
        --loop) choices="repeat once ping-pong" ;;
        --atlas-style) choices="hash aseprite libgdx" ;;
        --frames) choices="auto blobs" ;;
        --mode) choices="normal mask-only blackness dstinvert mergecopy mergepaint notsrccopy notsrcerase
                         patcopy patinvert patpaint srcand srccopy srcerase srcinvert srcpaint whiteness" ;;
        *)
            if ((COMP_CWORD == 1)); then
                choices="export compose info build --help --version"
            elif [[ $word == -* ]]; then
                choices="--help $("$1" help "${COMP_WORDS[1]}" | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')"
            fi
            ;;
    esac
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _spritemask_cli spritemask-cli
