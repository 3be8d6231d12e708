# Scale the classifier on its queue as well as on CPU: whichever asks for more replicas wins.
# The metric comes from prometheus-adapter, set up by deploy/monitoring/prometheus-adapter.yaml.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

patches:
  - target: {kind: HorizontalPodAutoscaler, name: bedside-cnn}
    patch: |
      - op: add
        path: /spec/metrics/-
        value:
          type: Pods
          pods:
            metric: {name: bedside_queue_depth}
            target: {type: AverageValue, averageValue: "1"}
