"""`trustgym demo`."""

import click


@click.command()
def demo() -> None:
    """Watch one episode of each world, played over MCP."""
    import anyio

    from trustgym.lab.demo import run_demo

    anyio.run(run_demo)
