# The services that the other files extend. docs/deployment.md lists the variables.
services:
  trocar:
    image: trocar:0.1.0
    build:
      context: ../..
      target: cpu
    pull_policy: build # the name belongs to no registry
    environment:
      TROCAR_API_KEY: ${TROCAR_API_KEY:?set it in .env, for example to the output of openssl rand -hex 32}
      TROCAR_VIEWER_KEY: ${TROCAR_VIEWER_KEY:-}
      TROCAR_RETENTION_DAYS: ${TROCAR_RETENTION_DAYS:-}
      TROCAR_WORKERS: ${TROCAR_WORKERS:-}
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  # It has no password, so it publishes no port.
  prometheus:
    image: prom/prometheus:v3.5.0
    configs:
      - source: targets
        target: /etc/prometheus/targets.yml
    volumes:
      - ../prometheus/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ../prometheus/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.1.1
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in .env; the user is admin}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/trocar.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_SECURITY_DISABLE_GRAVATAR: "true"
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ../grafana/datasources.yml:/etc/grafana/provisioning/datasources/trocar.yml:ro
      - ../grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/trocar.yml:ro
      - ../grafana/trocar.json:/etc/grafana/dashboards/trocar.json:ro
      - grafana:/var/lib/grafana
    restart: unless-stopped
