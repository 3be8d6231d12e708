apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: bedside-to-chatscript-server
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: chatscript}
  policyTypes: [Egress]
  egress:
    - ports: # To any address, since the server may be outside the cluster.
        - {port: 1024, protocol: TCP}
---
# ChatScript asks for no password. If it runs in this namespace under this label, only the bridge reaches it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: chatscript-server
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: chatscript}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: chatscript}
      ports:
        - {port: 1024, protocol: TCP}
