from trustgym.cli import main

main(prog_name="trustgym")
