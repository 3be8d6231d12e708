# For a Prometheus inside the cluster. It gives the pods the `job` labels that the dashboard and the alerts expect.
rule_files: [alerts.yaml]

scrape_configs:
  - job_name: bedside
    scrape_interval: 15s
    kubernetes_sd_configs:
      - role: pod
        namespaces:
          names: [bedside]
    relabel_configs:
      - action: keep
        source_labels:
          - __meta_kubernetes_pod_label_app_kubernetes_io_name
          - __meta_kubernetes_pod_container_port_name
          - __meta_kubernetes_pod_phase
        regex: bedside;metrics;Running
      - source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_component]
        target_label: job
        replacement: bedside-$1
      - {source_labels: [__meta_kubernetes_pod_name], target_label: instance}
      # prometheus-adapter finds a pod's series by these two.
      - {source_labels: [__meta_kubernetes_pod_name], target_label: pod}
      - {source_labels: [__meta_kubernetes_namespace], target_label: namespace}
