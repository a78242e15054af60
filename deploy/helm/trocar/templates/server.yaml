{{- if and (gt (int (include "trocar.mostReplicas" .)) 1) (not .Values.journal.redis) }}
{{- fail "Replicas must share a journal, or a stream that moves loses its history. Set journal.redis=true, and put redis-url in the Secret." }}
{{- end }}
{{- $name := include "trocar.name" . }}
{{- $labels := include "trocar.labels" (list . "server") }}
{{- $resources := deepCopy .Values.resources }}
{{- $claims := dict }}
{{- if not .Values.journal.redis }}
{{- $_ := set $claims "journal" .Values.journal.size }}
{{- end }}
{{- if .Values.gpu.enabled }}
{{- $resources = merge $resources (dict "limits" (dict .Values.gpu.resource 1)) }}
{{- $_ := set $claims "cache" .Values.gpu.engineCacheSize }}
{{- end }}
# A StatefulSet for its fixed names: every HAProxy then hashes a stream to the same replica.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{ $labels }}
spec:
  serviceName: {{ $name }}-replicas
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  podManagementPolicy: Parallel
  # HAProxy must find a new pod before the next one stops, and the cluster's DNS may cache its old address for 30 s.
  minReadySeconds: 40
  selector:
    matchLabels: {{ $labels }}
  template:
    metadata:
      labels: {{ $labels }}
    spec:
      {{- include "trocar.pod" (list . "server") | nindent 6 }}
      {{- with .Values.gpu.runtimeClassName }}
      runtimeClassName: {{ quote . }}
      {{- end }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      containers:
        # SIGTERM drains it: it turns unready, answers the frames that it has taken, and sends its clients elsewhere.
        - name: trocar
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default (print .Chart.AppVersion (ternary "-gpu" "" .Values.gpu.enabled)) }}"
          {{- include "trocar.container" . | nindent 10 }}
          resources: {{ toJson $resources }}
          env:
            - name: TROCAR_API_KEY
              valueFrom:
                secretKeyRef: { name: {{ required "secretName must name a Secret with an api-key." .Values.secretName | quote }}, key: api-key }
            - name: TROCAR_VIEWER_KEY
              valueFrom:
                secretKeyRef: { name: {{ quote .Values.secretName }}, key: viewer-key, optional: true }
            {{- if .Values.journal.redis }}
            - name: TROCAR_JOURNAL
              valueFrom:
                secretKeyRef: { name: {{ quote .Values.secretName }}, key: redis-url }
            {{- end }}
            {{- if and (dig "requests" "cpu" "" $resources) (not (hasKey .Values.env "TROCAR_WORKERS")) }}
            # Left alone, it would count the node's cores.
            - name: TROCAR_WORKERS
              valueFrom:
                resourceFieldRef: { resource: requests.cpu }
            {{- end }}
            {{- range $variable, $value := .Values.env }}
            - { name: {{ quote $variable }}, value: {{ quote $value }} }
            {{- end }}
          # Up to 15 minutes, for the first build of the TensorRT engines.
          startupProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            failureThreshold: 450
          # Neither depends on the journal: a restart while Redis is down would lose the ticks that wait for it.
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          volumeMounts:
            - { name: journal, mountPath: /var/lib/trocar }
            - { name: cache, mountPath: /var/cache/trocar }
            - { name: tmp, mountPath: /tmp }
            {{- if .Values.journal.redisCaSecretName }}
            - { name: redis-ca, mountPath: /run/redis, readOnly: true }
            {{- end }}
      volumes:
        {{- range list "journal" "cache" "tmp" }}
        {{- if not (hasKey $claims .) }}
        - { name: {{ . }}, emptyDir: {} }
        {{- end }}
        {{- end }}
        {{- with .Values.journal.redisCaSecretName }}
        - name: redis-ca
          secret: { secretName: {{ quote . }}, items: [{ key: ca.crt, path: ca.crt }] }
        {{- end }}
  {{- with $claims }}
  volumeClaimTemplates:
    {{- range $claim, $size := . }}
    - metadata: { name: {{ $claim }} }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: {{ quote $size }} } }
        {{- with $.Values.storageClassName }}
        storageClassName: {{ quote . }}
        {{- end }}
    {{- end }}
  {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-replicas
  labels: {{ $labels }}
spec:
  clusterIP: None
  # HAProxy checks readiness itself, and sooner than DNS could tell it.
  publishNotReadyAddresses: true
  selector: {{ $labels }}
  ports:
    - { name: http, port: 8000 }
    - { name: grpc, port: 50051 }
