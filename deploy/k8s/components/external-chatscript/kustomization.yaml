# The bridge asks a ChatScript server, and is ready only while that server answers a real volley.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - network-policies.yaml

configMapGenerator:
  - name: bedside-chatscript
    literals:
      - BEDSIDE_CHATSCRIPT_ADDRESS=chatscript:1024

patches:
  - target: {kind: Deployment, name: bedside-chatscript}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/envFrom/-
        value:
          configMapRef: {name: bedside-chatscript}
