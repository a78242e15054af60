{{- $name := include "trocar.name" . }}
{{- $labels := include "trocar.labels" (list . "haproxy") }}
{{- define "trocar.backends" }}
{{- $name := include "trocar.name" . }}
{{- $domain := printf "%s-replicas.%s.svc.%s" $name .Release.Namespace .Values.clusterDomain }}
{{- /* In steps of 16, so that scaling seldom changes this file, which restarts HAProxy. */}}
{{- $ordinals := until (int (mul 16 (div (add (include "trocar.mostReplicas" .) 15) 16))) -}}
resolvers cluster
    parse-resolv-conf
    hold nx 5s
    # An outage of DNS must not take working replicas away.
    hold timeout 12h
    hold refused 12h
    hold other 12h

backend http_replicas
    option httpchk
    http-check send meth GET uri /readyz ver HTTP/1.1 hdr Host localhost
    {{- range $ordinals }}
    server trocar-{{ . }} {{ $name }}-{{ . }}.{{ $domain }}:8000 check resolvers cluster init-addr none
    {{- end }}

backend grpc_replicas
    {{- range $ordinals }}
    server trocar-{{ . }} {{ $name }}-{{ . }}.{{ $domain }}:50051 proto h2 track http_replicas/trocar-{{ . }} resolvers cluster init-addr none
    {{- end }}

# For the probe: a new HAProxy takes no calls until it has found a replica.
frontend ready
    bind :8404
    monitor-uri /
    monitor fail if { nbsrv(grpc_replicas) eq 0 }
{{ end }}
{{- $files := dict "haproxy.cfg" (.Files.Get "files/haproxy.cfg") "replicas.cfg" (include "trocar.backends" .) }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-haproxy
  labels: {{ $labels }}
data: {{- toYaml $files | nindent 2 }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}-haproxy
  labels: {{ $labels }}
spec:
  replicas: {{ .Values.haproxy.replicas }}
  selector:
    matchLabels: {{ $labels }}
  template:
    metadata:
      labels: {{ $labels }}
      annotations:
        checksum/config: {{ toJson $files | sha256sum }}
    spec:
      {{- include "trocar.pod" (list . "haproxy") | nindent 6 }}
      containers:
        - name: haproxy
          image: {{ quote .Values.haproxy.image }}
          args: [haproxy, -f, /etc/haproxy/haproxy.cfg, -f, /etc/haproxy/replicas.cfg]
          {{- include "trocar.container" . | nindent 10 }}
          resources: {{ toJson .Values.haproxy.resources }}
          readinessProbe:
            httpGet: { path: /, port: 8404 }
            periodSeconds: 2
          livenessProbe:
            tcpSocket: { port: 8404 }
          # Until the Service has stopped sending it new connections.
          lifecycle:
            preStop:
              exec: { command: [sleep, "5"] }
          {{- if .Values.tlsSecretName }}
          env:
            - { name: TROCAR_TLS_PEM, value: /run/tls/tls.pem }
          {{- end }}
          volumeMounts:
            - { name: config, mountPath: /etc/haproxy, readOnly: true }
            {{- if .Values.tlsSecretName }}
            - { name: tls, mountPath: /run/tls, readOnly: true }
            {{- end }}
      volumes:
        - { name: config, configMap: { name: {{ $name }}-haproxy } }
        {{- with .Values.tlsSecretName }}
        # HAProxy looks for a certificate's key under the same name with .key added.
        - name: tls
          secret:
            secretName: {{ quote . }}
            items: [{ key: tls.crt, path: tls.pem }, { key: tls.key, path: tls.pem.key }]
        {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{ $labels }}
  annotations: {{ toJson .Values.service.annotations }}
spec:
  type: {{ .Values.service.type }}
  selector: {{ $labels }}
  ports:
    - { name: http, port: 8000 }
    - { name: grpc, port: 50051 }
