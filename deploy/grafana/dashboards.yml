apiVersion: 1
providers:
  - name: Trocar
    type: file
    options:
      path: /etc/grafana/dashboards
