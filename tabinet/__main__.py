import sys

if __name__ == "__main__":
    # An executable has no other Python to start, so the game's second process begins here too.
    if sys.argv[1:] == ["--worker-process"]:
        from tabinet.opponents.worker_process import serve

        serve()
    else:
        from tabinet.cli import main

        sys.exit(main())
