# Several nodes: three pods or more of each service, spread over zones, and a larger Redis.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: bedside

resources:
  - ../../base

replicas:
  - {name: bedside-chatscript, count: 3}
  - {name: bedside-chooser, count: 3}

configMapGenerator:
  - name: bedside-gateway
    behavior: merge
    literals:
      # A gateway keeps at most this many replicas of a back end busy with one case.
      - BEDSIDE_BACK_END_CALLS=4
  - name: bedside-redis
    behavior: merge
    literals:
      - MAXMEMORY=4gb

patches:
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 3}
      - {op: replace, path: /spec/maxReplicas, value: 12}
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/topologySpreadConstraints/-
        value:
          topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: bedside}
          matchLabelKeys: [app.kubernetes.io/component]
  - target: {kind: StatefulSet}
    patch: |
      - {op: replace, path: /spec/template/spec/containers/0/resources/requests/memory, value: 4Gi}
      - {op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 8Gi}
      - {op: replace, path: /spec/volumeClaimTemplates/0/spec/resources/requests/storage, value: 20Gi}
  # There is one Redis, so a drain must not move it during an exam. Delete its pod yourself, at a quiet time.
  - target: {kind: PodDisruptionBudget, name: bedside-redis}
    patch: |
      - {op: replace, path: /spec/maxUnavailable, value: 0}
