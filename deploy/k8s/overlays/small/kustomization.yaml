# One pod of each service, for a single node of two cores.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: bedside

resources:
  - ../../base

replicas:
  - {name: bedside-chatscript, count: 1}
  - {name: bedside-chooser, count: 1}

configMapGenerator:
  - name: bedside-redis
    behavior: merge
    literals:
      - MAXMEMORY=512mb

patches:
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
      - {op: replace, path: /spec/maxReplicas, value: 2}
      - {op: replace, path: /spec/metrics/0/resource/target/averageUtilization, value: 400}
  # Small requests leave room for the extra pods of a rollout. 400% of this one is the base's 80% of 500m.
  - target: {kind: Deployment}
    patch: |
      - {op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 100m}
  - target: {kind: StatefulSet}
    patch: |
      - {op: replace, path: /spec/template/spec/containers/0/resources/requests/memory, value: 512Mi}
      - {op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 1Gi}
