# Values for the prometheus-adapter Helm chart, which hands the classifier's queue depth to its autoscaler.
rules:
  custom:
    - seriesQuery: bedside_queue_depth{job="bedside-cnn",namespace!="",pod!=""}
      resources:
        overrides:
          namespace: {resource: namespace}
          pod: {resource: pod}
      # One scrape sees one instant, and the queue empties many times a second.
      metricsQuery: max by (<<.GroupBy>>) (avg_over_time(<<.Series>>{<<.LabelMatchers>>}[2m]))
