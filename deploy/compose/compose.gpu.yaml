# The same on an NVIDIA GPU:  docker compose -f compose.yaml -f compose.gpu.yaml up -d
services:
  trocar:
    image: trocar:0.1.0-gpu
    build:
      context: ../..
      target: gpu
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
