apiVersion: apps/v1
kind: Deployment
metadata:
  name: bedside-chooser
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: chooser}
  template:
    metadata:
      labels: {app.kubernetes.io/component: chooser}
    spec:
      containers:
        - name: bedside
          image: bedside:0.1.0
          command: [bedside, serve, chooser]
          readinessProbe:
            grpc: {port: 50051, service: bedside.v1.Chooser}
            periodSeconds: 2
            timeoutSeconds: 3
          resources:
            requests: {cpu: 100m, memory: 192Mi}
            limits: {cpu: "2", memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: bedside-chooser
spec:
  clusterIP: None # The name lists every pod, and each gateway balances over those that pass its health check.
  publishNotReadyAddresses: true # A name with no address would make gRPC wait up to two minutes to ask again.
  selector: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: chooser}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bedside-chooser
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: chooser}
