image:
  # Build the Dockerfile and push it to your own registry. This default resolves to none, so nothing foreign is pulled.
  repository: registry.invalid/trocar
  # By default the chart's appVersion, with -gpu when gpu.enabled.
  tag: ""
  pullSecrets: []

# A Secret that you make, which the pods need to start. Its keys: api-key, and optionally viewer-key and redis-url.
secretName: trocar

# More than one needs journal.redis.
replicas: 1

journal:
  # Keep the journal at the Secret's redis-url, rather than in SQLite on a volume.
  redis: false
  # A Secret whose ca.crt is mounted at /run/redis/ca.crt, for a URL that ends in ?ssl_ca_certs=/run/redis/ca.crt
  redisCaSecretName: ""
  size: 5Gi

gpu:
  enabled: false
  resource: nvidia.com/gpu
  runtimeClassName: ""
  # A volume for each replica's TensorRT engines, so that only its first start builds them.
  engineCacheSize: 2Gi

# For both kinds of volume. Empty means the cluster's default.
storageClassName: ""

# Further TROCAR_* settings, such as TROCAR_RETENTION_DAYS: 30
env: {}

# A replica runs one worker for each core that it requests. A GPU replica needs more memory than this.
resources:
  requests: { cpu: 2, memory: 2Gi }

nodeSelector: {}
tolerations: []

autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 10
  # Low, because a running call stays where it is: only streams that connect later reach a new replica.
  cpuPercent: 50
  # Also scale by trocar_active_streams, as suits GPUs. It needs an adapter for custom metrics.
  streamsPerReplica: null

haproxy:
  image: haproxy:3.2.26-alpine
  replicas: 2
  resources:
    requests: { cpu: 250m, memory: 256Mi }

# A kubernetes.io/tls Secret. HAProxy then serves both ports with it.
tlsSecretName: ""

service:
  type: ClusterIP
  annotations: {}

monitoring:
  # A ServiceMonitor and the alert rules, for the Prometheus Operator.
  enabled: false
  # Those by which your Prometheus selects them.
  labels: {}
  # A ConfigMap with the dashboard, labelled for Grafana's sidecar.
  dashboard: false

clusterDomain: cluster.local
