"""Datasette's command line, without any of the plugins that are installed beside it."""

from datasette.plugins import pm

if __name__ == "__main__":
    # Datasette 0.65 has no option for this.
    for plugin, _ in pm.list_plugin_distinfo():
        pm.unregister(plugin)
    from datasette.cli import cli

    cli()
