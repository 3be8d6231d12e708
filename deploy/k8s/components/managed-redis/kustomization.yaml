# No Redis in the cluster: the gateway reads its URL from the key `redis-url` of the Secret `bedside`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - network-policy.yaml

patches:
  - path: gateway.yaml
    target: {kind: Deployment, name: bedside-gateway}
  - target: {name: bedside-redis}
    patch: |
      $patch: delete
      kind: any
      metadata: {name: any}
