global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: trocar
    # Each replica itself, never the load balancer. The Compose files write this list.
    file_sd_configs:
      - files: [targets.yml]
    # With TLS on, the certificate names the server as its clients know it, not the container. A scrape sends no key.
    tls_config:
      insecure_skip_verify: true
