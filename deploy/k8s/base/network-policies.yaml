# Closes every Bedside pod, except to look up names and to be scraped. The other policies each open one path.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: bedside-default
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: bedside}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports:
        - {port: 9464, protocol: TCP}
  egress:
    - ports: # To any address, since a node's DNS cache is not a pod.
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: bedside-gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: gateway}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: # From any address, since a cloud's load balancer is not a pod.
        - {port: 8000, protocol: TCP}
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: bedside}
      ports:
        - {port: 50051, protocol: TCP}
        - {port: 6379, protocol: TCP}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: bedside-behind-gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: bedside}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [cnn, chatscript, chooser, redis]}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: gateway}
      ports:
        - {port: 50051, protocol: TCP}
        - {port: 6379, protocol: TCP}
