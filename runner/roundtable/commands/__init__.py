"""One module a command. Each has configure(parser) and run(args, engine, console)."""
