apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: bedside-redis
spec:
  replicas: 1
  serviceName: bedside-redis
  selector:
    matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: redis}
  template:
    metadata:
      labels: {app.kubernetes.io/component: redis}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: redis
          image: redis:7.2
          command: [redis-server]
          args: [
            --bind, 0.0.0.0,
            --requirepass, $(REDISCLI_AUTH),
            --dir, /data,
            # A turn is on disk before the student sees its reply.
            --appendonly, "yes",
            --appendfsync, always,
            --save, "",
            # When full, refuse new turns and keep the old. Half the memory limit, since a rewrite forks.
            --maxmemory, $(MAXMEMORY),
            --maxmemory-policy, noeviction,
          ]
          envFrom:
            - configMapRef: {name: bedside-redis}
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: bedside, key: redis-password}
          ports:
            - {name: redis, containerPort: 6379}
          readinessProbe:
            exec:
              command: [redis-cli, -e, -h, 127.0.0.1, ping] # Fails while Redis reads its file.
            periodSeconds: 2
            timeoutSeconds: 3
          livenessProbe:
            tcpSocket: {port: redis} # Passes meanwhile, however long the file is.
            periodSeconds: 10
            timeoutSeconds: 3
          resources:
            requests: {cpu: 100m, memory: 1Gi}
            limits: {cpu: "2", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 5Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: bedside-redis
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: redis}
  ports:
    - {name: redis, port: 6379, targetPort: redis}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bedside-redis
spec:
  maxUnavailable: 1 # A drain may move it, and turns get 503 meanwhile. The production overlay forbids that.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: bedside, app.kubernetes.io/component: redis}
