apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: bedside

labels:
  - pairs:
      app.kubernetes.io/name: bedside
    includeTemplates: true

resources:
  - gateway.yaml
  - cnn.yaml
  - chatscript.yaml
  - chooser.yaml
  - redis.yaml
  - autoscalers.yaml
  - ingress.yaml
  - network-policies.yaml

patches:
  - path: every-service.yaml
    target: {kind: Deployment}
  - path: every-back-end.yaml
    target: {kind: Deployment, name: bedside-(cnn|chatscript|chooser)}

# A generated name ends in a hash of the contents, so a changed setting rolls the pods that read it.
configMapGenerator:
  - name: bedside-services
    literals:
      - BEDSIDE_HOST=0.0.0.0
      - BEDSIDE_METRICS_PORT=9464
      - BEDSIDE_SHUTDOWN_GRACE=10
  - name: bedside-gateway
    literals:
      - BEDSIDE_PORT=8000
      - BEDSIDE_CNN_TARGET=dns:///bedside-cnn:50051
      - BEDSIDE_BRIDGE_TARGET=dns:///bedside-chatscript:50051
      - BEDSIDE_CHOOSER_TARGET=dns:///bedside-chooser:50051
      # Narrow these to the addresses of your ingress controller.
      - BEDSIDE_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  - name: bedside-redis
    literals:
      - MAXMEMORY=1gb
