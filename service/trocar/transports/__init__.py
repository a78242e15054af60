"""REST, WebSocket and gRPC: thin adapters over the pipeline."""
