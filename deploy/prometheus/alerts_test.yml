# promtool test rules alerts_test.yml
# Instance a is in trouble and b is not. Each alert is checked before its time and after.
rule_files: [alerts.yml]
evaluation_interval: 30s

tests:
  - name: one replica stops, then the other leaves
    interval: 30s
    input_series:
      - { series: 'up{job="trocar", instance="a"}', values: 1x3 0x30 }
      - { series: 'up{job="trocar", instance="b"}', values: 1x10 stale }
    alert_rule_test:
      - { alertname: TrocarReplicaDown, eval_time: 2m }
      - alertname: TrocarReplicaDown
        eval_time: 4m
        exp_alerts:
          - exp_labels: { instance: a, job: trocar, severity: warning }
            exp_annotations:
              summary: "a does not answer. Read its log."
      - { alertname: TrocarDown, eval_time: 4m }
      - alertname: TrocarDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: "No replica answers, so no room gets results."

  - name: the journal fails
    interval: 30s
    input_series:
      - { series: 'trocar_journal_healthy{instance="a"}', values: 1 1 0x10 }
      - { series: 'trocar_journal_healthy{instance="b"}', values: 1x12 }
    alert_rule_test:
      - { alertname: TrocarJournalFailing, eval_time: 1m }
      - alertname: TrocarJournalFailing
        eval_time: 2m
        exp_alerts:
          - exp_labels: { instance: a, severity: critical }
            exp_annotations:
              summary: "a cannot write its journal. Do not restart it: it holds ticks that are not saved."

  - name: 10% of frames are late, against 2%
    interval: 30s
    input_series:
      - { series: 'trocar_frame_latency_seconds_bucket{instance="a", le="0.04"}', values: 0+90x20 }
      - { series: 'trocar_frame_latency_seconds_bucket{instance="a", le="0.1"}', values: 0+100x20 }
      - { series: 'trocar_frame_latency_seconds_bucket{instance="a", le="+Inf"}', values: 0+100x20 }
      - { series: 'trocar_frame_latency_seconds_bucket{instance="b", le="0.04"}', values: 0+98x20 }
      - { series: 'trocar_frame_latency_seconds_bucket{instance="b", le="0.1"}', values: 0+100x20 }
      - { series: 'trocar_frame_latency_seconds_bucket{instance="b", le="+Inf"}', values: 0+100x20 }
    alert_rule_test:
      - { alertname: TrocarOverFrameBudget, eval_time: 4m }
      - alertname: TrocarOverFrameBudget
        eval_time: 8m
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: "a takes over 40 ms for 1 frame in 20. Add cores or replicas."

  - name: frames are dropped and refused
    interval: 30s
    input_series:
      - { series: 'trocar_frames_total{instance="a", outcome="processed"}', values: 0+80x20 }
      - { series: 'trocar_frames_total{instance="a", outcome="dropped"}', values: 0+12x20 }
      - { series: 'trocar_frames_total{instance="a", outcome="error"}', values: 0+8x20 }
      - { series: 'trocar_frames_total{instance="b", outcome="processed"}', values: 0+89x20 }
      - { series: 'trocar_frames_total{instance="b", outcome="dropped"}', values: 0+8x20 }
      - { series: 'trocar_frames_total{instance="b", outcome="error"}', values: 0+3x20 }
    alert_rule_test:
      - { alertname: TrocarDroppingFrames, eval_time: 4m }
      - alertname: TrocarDroppingFrames
        eval_time: 8m
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: "a skips over 10% of its frames. Add cores or replicas, or send fewer frames."
      - { alertname: TrocarRefusingFrames, eval_time: 4m }
      - alertname: TrocarRefusingFrames
        eval_time: 8m
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: "a refuses over 5% of its frames. GET /streams counts the errors of each room."

  - name: a replica fills up
    interval: 30s
    input_series:
      - { series: 'trocar_active_streams{instance="a"}', values: 240x20 }
      - { series: 'trocar_active_streams{instance="b"}', values: 220x20 }
      - { series: 'trocar_max_streams{instance="a"}', values: 256x20 }
      - { series: 'trocar_max_streams{instance="b"}', values: 256x20 }
    alert_rule_test:
      - { alertname: TrocarNearlyFull, eval_time: 4m }
      - alertname: TrocarNearlyFull
        eval_time: 8m
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: "a holds over 90% of its streams. Add replicas, or raise --max-streams."

  - name: an upgrade stops half way, 40 minutes in
    interval: 30s
    input_series:
      - { series: 'trocar_model_info{instance="a", id="old"}', values: 1x160 }
      - { series: 'trocar_model_info{instance="b", id="old"}', values: 1x79 stale }
      - { series: 'trocar_model_info{instance="b", id="new"}', values: _x80 1x80 }
    alert_rule_test:
      - { alertname: TrocarMixedModels, eval_time: 60m }
      - alertname: TrocarMixedModels
        eval_time: 75m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: "Replicas run different bundles, so a forecast can jump when its stream moves. Finish the upgrade."
