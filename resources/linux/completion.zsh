#compdef spritemask-cli

case $words[CURRENT-1] in
    --key) compadd auto none checker magenta ;;
    --edges) compadd auto exact clean soft ;;
    --align) compadd auto feet center none ;;
    --loop) compadd repeat once ping-pong ;;
    --atlas-style) compadd hash aseprite libgdx ;;
    --frames) compadd auto blobs ;;
    *)
        if ((CURRENT == 2)); then
            compadd -- export compose info build --help --version
        elif [[ $PREFIX == -* ]]; then
            compadd -- --help $($words[1] help $words[2] | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
        else
            _files
        fi
        ;;
esac
