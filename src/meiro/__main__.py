from meiro.cli import main

main()
