from trocar_training.cli.main import app

app(prog_name="trocar-train")
