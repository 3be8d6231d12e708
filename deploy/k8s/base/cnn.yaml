apiVersion: apps/v1
kind: Deployment
metadata:
  name: bedside-cnn
spec:
  # The autoscaler sets the replicas.
  selector:
    matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: cnn}
  template:
    metadata:
      labels: {app.kubernetes.io/component: cnn}
    spec:
      containers:
        - name: bedside
          image: bedside:0.1.0
          command: [bedside, serve, cnn]
          readinessProbe:
            grpc: {port: 50051, service: bedside.v1.Classifier}
            periodSeconds: 2
            timeoutSeconds: 3
          resources:
            requests: {cpu: 500m, memory: 384Mi}
            limits: {cpu: "2", memory: 768Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: bedside-cnn
spec:
  clusterIP: None # The name lists every pod, and each gateway balances over those that pass its health check.
  publishNotReadyAddresses: true # A name with no address would make gRPC wait up to two minutes to ask again.
  selector: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: cnn}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bedside-cnn
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: cnn}
