from sawa_lab.cli import main

main()
