from reno_memos.cli import main

main()
