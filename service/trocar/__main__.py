from trocar.cli.main import app

app(prog_name="trocar")
