# For deploy/compose.yaml. A service's name lists all its replicas, so each is scraped.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: bedside
    dns_sd_configs:
      - names: [gateway, cnn, chatscript, chooser]
        type: A
        port: 9464
        refresh_interval: 15s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: job
        replacement: bedside-$1
