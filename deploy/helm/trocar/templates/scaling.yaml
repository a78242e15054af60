{{- $name := include "trocar.name" . }}
{{- range list "server" "haproxy" }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}-{{ . }}
  labels: {{ include "trocar.labels" (list $ .) }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{ include "trocar.labels" (list $ .) }}
{{- end }}
{{- with .Values.autoscaling }}
{{- if .enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ $name }}
  labels: {{ include "trocar.labels" (list $ "server") }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: {{ $name }} }
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ .cpuPercent }} }
    {{- with .streamsPerReplica }}
    - type: Pods
      pods:
        metric: { name: trocar_active_streams }
        target: { type: AverageValue, averageValue: {{ quote . }} }
    {{- end }}
  behavior:
    # Slowly: each step moves running operations, and a room that is being cleaned will soon be back.
    scaleDown:
      stabilizationWindowSeconds: 1800
      policies: [{ type: Pods, value: 1, periodSeconds: 300 }]
{{- end }}
{{- end }}
