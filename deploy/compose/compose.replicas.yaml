# Two replicas behind HAProxy, sharing a Redis journal:  docker compose -f compose.replicas.yaml up -d
name: trocar-replicas

x-replica: &replica
  extends: { file: services.yaml, service: trocar }
  environment:
    TROCAR_JOURNAL: redis://:${REDIS_PASSWORD:?set it in .env, to letters and digits}@redis:6379
  networks: [default, journal]
  depends_on:
    redis: { condition: service_healthy }

services:
  # An image name each, because Compose builds them at the same time. The layers are shared.
  trocar-1: { <<: *replica, image: "trocar-1:0.1.0" }
  trocar-2: { <<: *replica, image: "trocar-2:0.1.0" }

  haproxy:
    image: haproxy:3.2.26-alpine
    command: [haproxy, -f, /etc/haproxy/haproxy.cfg, -f, /etc/haproxy/replicas.cfg]
    user: "10001:10001" # as Trocar's image, so that one owner of the TLS file suits both
    environment:
      TROCAR_TLS_PEM: ${TROCAR_TLS_PEM:+/run/tls.pem}
    ports:
      - ${TROCAR_PUBLISH:-127.0.0.1}:8000:8000
      - ${TROCAR_PUBLISH:-127.0.0.1}:50051:50051
    volumes:
      - ../haproxy:/etc/haproxy:ro
      - ${TROCAR_TLS_PEM:-/dev/null}:/run/tls.pem:ro
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

  redis:
    image: redis:7.4.6-alpine
    command: [redis-server, /etc/redis/redis.conf, --dir, /data, --requirepass, "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 5m
    networks: [journal]
    volumes:
      - ../redis/redis.conf:/etc/redis/redis.conf:ro
      - redis:/data
    restart: unless-stopped

  prometheus:
    extends: { file: services.yaml, service: prometheus }

  grafana:
    extends: { file: services.yaml, service: grafana }

configs:
  targets:
    content: |
      - targets: ["trocar-1:8000", "trocar-2:8000"]

networks:
  journal:
    internal: true

volumes:
  redis:
  prometheus:
  grafana:
