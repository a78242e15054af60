{{/* Short enough for a StatefulSet's revision label. */}}
{{- define "trocar.name" -}}
{{ ternary .Release.Name (printf "%s-trocar" .Release.Name) (contains "trocar" .Release.Name) | trunc 50 | trimSuffix "-" }}
{{- end }}

{{/* Takes (list . COMPONENT). */}}
{{- define "trocar.labels" -}}
{{ dict "app.kubernetes.io/name" "trocar" "app.kubernetes.io/instance" (first .).Release.Name "app.kubernetes.io/component" (last .) | toJson }}
{{- end }}

{{- define "trocar.mostReplicas" -}}
{{ ternary .Values.autoscaling.maxReplicas .Values.replicas .Values.autoscaling.enabled }}
{{- end }}

{{/* What both kinds of pod share. Takes (list . COMPONENT). */}}
{{- define "trocar.pod" -}}
automountServiceAccountToken: false
# Or a Service named trocar would set TROCAR_PORT to a URL.
enableServiceLinks: false
terminationGracePeriodSeconds: 30
imagePullSecrets: {{ toJson (first .).Values.image.pullSecrets }}
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {{ include "trocar.labels" . }}
{{- end }}

{{- define "trocar.container" -}}
ports:
  - { name: http, containerPort: 8000 }
  - { name: grpc, containerPort: 50051 }
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}
