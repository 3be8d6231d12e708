# A patch: what the three gRPC back ends share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  # With the preStop sleep, this outlasts a connection's age plus a 30 s DNS cache:
  # every gateway knows the new pod before the old one stops.
  minReadySeconds: 30
  template:
    spec:
      containers:
        - name: bedside
          envFrom:
            - configMapRef: {name: bedside-services}
          env:
            - {name: BEDSIDE_PORT, value: "50051"}
            # gRPC looks a name up again only when a connection ends, so this is how gateways find new replicas.
            - {name: BEDSIDE_MAX_CONNECTION_AGE, value: "10"}
          ports:
            - {name: grpc, containerPort: 50051}
          startupProbe:
            grpc: {port: 50051}
            periodSeconds: 1
            timeoutSeconds: 3
            failureThreshold: 120
          livenessProbe:
            grpc: {port: 50051}
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 4
