{{- $name := include "trocar.name" . }}
{{- if .Values.monitoring.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}
  labels: {{ toJson .Values.monitoring.labels }}
spec:
  # Gives job="trocar", which the rules and the dashboard select.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels: {{ include "trocar.labels" (list . "server") }}
  endpoints:
    - { port: http, path: /metrics, interval: 5s }
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name }}
  labels: {{ toJson .Values.monitoring.labels }}
spec: {{- .Files.Get "files/alerts.yml" | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-dashboard
  labels: { grafana_dashboard: "1" }
data:
  trocar.json: {{ .Files.Get "files/trocar.json" | quote }}
{{- end }}
