"""`trocar analyze`: from sources, through the pipeline, to outputs."""
