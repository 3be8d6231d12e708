from bedside_cli.main import main

main()
