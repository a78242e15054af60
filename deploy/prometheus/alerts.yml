groups:
  - name: trocar
    rules:
      - alert: TrocarReplicaDown
        expr: up{job="trocar"} == 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} does not answer. Read its log."

      - alert: TrocarDown
        expr: absent(up{job="trocar"} == 1)
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: No replica answers, so no room gets results.

      - alert: TrocarJournalFailing
        expr: trocar_journal_healthy == 0
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot write its journal. Do not restart it: it holds ticks that are not saved."

      - alert: TrocarOverFrameBudget
        expr: histogram_quantile(0.95, sum by (instance, le) (rate(trocar_frame_latency_seconds_bucket[2m]))) > 0.04
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} takes over 40 ms for 1 frame in 20. Add cores or replicas."

      - alert: TrocarDroppingFrames
        expr: >
          sum by (instance) (rate(trocar_frames_total{outcome="dropped"}[2m]))
          / sum by (instance) (rate(trocar_frames_total[2m])) > 0.1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} skips over 10% of its frames. Add cores or replicas, or send fewer frames."

      - alert: TrocarRefusingFrames
        expr: >
          sum by (instance) (rate(trocar_frames_total{outcome="error"}[2m]))
          / sum by (instance) (rate(trocar_frames_total[2m])) > 0.05
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} refuses over 5% of its frames. GET /streams counts the errors of each room."

      - alert: TrocarNearlyFull
        expr: trocar_active_streams / trocar_max_streams > 0.9
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} holds over 90% of its streams. Add replicas, or raise --max-streams."

      - alert: TrocarMixedModels
        expr: count(count by (id) (trocar_model_info)) > 1
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Replicas run different bundles, so a forecast can jump when its stream moves. Finish the upgrade.
