apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: bedside-to-managed-redis
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: gateway}
  policyTypes: [Egress]
  egress:
    - ports: # Replace these with your provider's port, and add its network as an `ipBlock`.
        - {port: 6378, endPort: 6380, protocol: TCP}
