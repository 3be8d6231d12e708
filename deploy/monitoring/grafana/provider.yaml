apiVersion: 1
providers:
  - name: Bedside
    type: file
    options:
      path: /etc/grafana/dashboards
