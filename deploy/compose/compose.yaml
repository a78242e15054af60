# One machine, with Prometheus and Grafana:  docker compose up -d
name: trocar

services:
  trocar:
    extends: { file: services.yaml, service: trocar }
    environment:
      TROCAR_TLS_CERT: ${TROCAR_TLS_PEM:+/run/tls.pem}
      TROCAR_TLS_KEY: ${TROCAR_TLS_PEM:+/run/tls.pem}
    ports:
      - ${TROCAR_PUBLISH:-127.0.0.1}:8000:8000
      - ${TROCAR_PUBLISH:-127.0.0.1}:50051:50051
    volumes:
      - journal:/var/lib/trocar
      - engines:/var/cache/trocar
      - ${TROCAR_TLS_PEM:-/dev/null}:/run/tls.pem:ro

  prometheus:
    extends: { file: services.yaml, service: prometheus }

  grafana:
    extends: { file: services.yaml, service: grafana }

configs:
  targets:
    content: |
      - targets: ["trocar:8000"]
        labels: { __scheme__: http${TROCAR_TLS_PEM:+s} }

volumes:
  journal:
  engines:
  prometheus:
  grafana:
