#compdef spritemask-cli

case $words[CURRENT-1] in
    --key) compadd auto none magenta ;;
    --edges) compadd exact clean soft ;;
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
